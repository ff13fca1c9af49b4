<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later: the same files as in backup.xml. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="settings.json" />
        <include domain="file" path="progress.json" />
        <include domain="file" path="bookmarks.json" />
        <include domain="file" path="repertoire.json" />
        <include domain="file" path="games/" />
        <include domain="file" path="archive/" />
        <include domain="file" path="bin/" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="settings.json" />
        <include domain="file" path="progress.json" />
        <include domain="file" path="bookmarks.json" />
        <include domain="file" path="repertoire.json" />
        <include domain="file" path="games/" />
        <include domain="file" path="archive/" />
        <include domain="file" path="bin/" />
    </device-transfer>
</data-extraction-rules>
