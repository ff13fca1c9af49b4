<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 and earlier. A backup over 25 MB is dropped whole, so imported collections stay out. -->
<full-backup-content>
    <include domain="file" path="settings.json" />
    <include domain="file" path="progress.json" />
    <include domain="file" path="games/" />
</full-backup-content>
