<?xml version="1.0" encoding="utf-8"?>
<!-- The version comes from Cargo.toml, and the id and Android's levels from Dioxus.toml.
     docs/android.md explains each permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="${applicationId}">

    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <uses-permission android:name="android.permission.FOREGROUND_SERVICE" />
    <uses-permission android:name="android.permission.FOREGROUND_SERVICE_CONNECTED_DEVICE" />

    <!-- The multicast permission would otherwise imply that Wi-Fi is required. -->
    <uses-feature android:name="android.hardware.wifi" android:required="false" />

    <!-- From Android 11 an app sees only the speech engines that it asks after. -->
    <queries>
        <intent>
            <action android:name="android.intent.action.TTS_SERVICE" />
        </intent>
    </queries>

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/data_extraction"
        android:enableOnBackInvokedCallback="true"
        android:extractNativeLibs="true"
        android:fullBackupContent="@xml/backup"
        android:hasFragileUserData="true"
        android:icon="@mipmap/icon"
        android:label="@string/app_name"
        android:networkSecurityConfig="@xml/network_security"
        android:theme="@style/App">

        <!-- The WebView shows only the app's own page, and has nothing to ask or tell anyone. -->
        <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />
        <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />

        <!-- Dioxus starts only once in a process: hence one task, and every change handled. -->
        <activity
            android:name="rs.xiangqi.app.GameActivity"
            android:configChanges="@integer/every_change"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <!-- XQF and CBR have no media type, so they arrive as plain bytes. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="application/vnd.chess-pgn" />
                <data android:mimeType="application/x-chess-pgn" />
                <data android:mimeType="application/x-zip-compressed" />
                <data android:mimeType="application/zip" />
                <data android:mimeType="text/plain" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="application/vnd.chess-pgn" />
                <data android:mimeType="application/x-chess-pgn" />
                <data android:mimeType="application/x-zip-compressed" />
                <data android:mimeType="application/zip" />
                <data android:mimeType="image/*" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>

        <!-- In a process of its own, which outlives the one that failed. -->
        <activity
            android:name="rs.xiangqi.app.FailureActivity"
            android:exported="false"
            android:noHistory="true"
            android:process=":failure"
            android:theme="@style/Failure" />

        <service
            android:name="rs.xiangqi.app.NetworkGameService"
            android:exported="false"
            android:foregroundServiceType="connectedDevice"
            android:stopWithTask="true" />

        <provider
            android:name="rs.xiangqi.app.SharedFiles"
            android:authorities="${applicationId}.shared"
            android:exported="false"
            android:grantUriPermissions="true" />
    </application>
</manifest>
