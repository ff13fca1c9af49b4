<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Paper" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/paper_dark</item>
    </style>
</resources>
