<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Paper" parent="@android:style/Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/paper_light</item>
        <item name="android:windowLightNavigationBar">true</item>
        <item name="android:windowLightStatusBar">true</item>
    </style>

    <!-- FailureActivity keeps the system's dark navigation bar. -->
    <style name="Failure" parent="Paper">
        <item name="android:colorAccent">@color/red</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:windowLightNavigationBar">false</item>
    </style>

    <!-- Edge to edge on every version, as Android 15 enforces. -->
    <style name="EdgeToEdge" parent="Paper">
        <item name="android:colorAccent">@color/red</item>
        <item name="android:enforceNavigationBarContrast">false</item>
        <item name="android:forceDarkAllowed">false</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
    </style>

    <style name="App" parent="EdgeToEdge" />
</resources>
