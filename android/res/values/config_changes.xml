<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Every flag of android:configChanges at API 36. Debian's resources cannot name two of them:
         grammaticalGender (0x8000), and assetsPaths (0x80000000), which a new wallpaper changes. -->
    <integer name="every_change">0xD000FFFF</integer>
</resources>
