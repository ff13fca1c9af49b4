<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 and earlier. A backup over 25 MB is dropped whole, so untouched imports stay
     out. So do the secrets in seats.json. -->
<full-backup-content>
    <include domain="file" path="settings.json" />
    <include domain="file" path="progress.json" />
    <include domain="file" path="bookmarks.json" />
    <include domain="file" path="repertoire.json" />
    <include domain="file" path="games/" />
    <include domain="file" path="archive/" />
    <include domain="file" path="bin/" />
</full-backup-content>
