<?xml version="1.0" encoding="utf-8"?>
<!-- The page's own colours, for what Android draws around it. -->
<resources>
    <color name="paper_light">#f6f0e4</color>
    <color name="paper_dark">#181513</color>
    <color name="red">#b3261e</color>
</resources>
