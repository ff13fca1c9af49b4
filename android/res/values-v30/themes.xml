<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Android 9 and 10 know the attribute and not this value, and crash on it. -->
    <style name="App" parent="EdgeToEdge">
        <item name="android:windowLayoutInDisplayCutoutMode">always</item>
    </style>
</resources>
