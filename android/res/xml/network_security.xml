<?xml version="1.0" encoding="utf-8"?>
<!-- Dioxus sends the page its updates over a WebSocket on loopback. -->
<network-security-config>
    <domain-config cleartextTrafficPermitted="true">
        <domain includeSubdomains="false">127.0.0.1</domain>
    </domain-config>
</network-security-config>
