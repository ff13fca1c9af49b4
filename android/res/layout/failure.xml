<?xml version="1.0" encoding="utf-8"?>
<!-- FailureActivity sets the texts, in the language that the player chose. -->
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <LinearLayout
        android:layout_width="match_parent" android:layout_height="wrap_content"
        android:orientation="vertical" android:padding="24dp">

        <TextView android:id="@+id/title" style="@style/Paragraph"
            android:textSize="22sp" android:textStyle="bold" />
        <TextView android:id="@+id/cause" style="@style/Paragraph" />
        <TextView android:id="@+id/remedy" style="@style/Paragraph" />

        <Button android:id="@+id/open_settings" style="@style/Action" />
        <Button android:id="@+id/try_again" style="@style/Action" />
        <Button android:id="@+id/copy_report" style="@style/Action" />

        <TextView android:id="@+id/report" style="@style/Paragraph"
            android:layout_marginTop="24dp" android:fontFamily="monospace"
            android:textColor="?android:attr/textColorSecondary"
            android:textIsSelectable="true" android:textSize="12sp" />
    </LinearLayout>
</ScrollView>
