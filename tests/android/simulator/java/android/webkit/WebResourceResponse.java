package android.webkit;

import java.io.InputStream;
import java.util.Map;

public record WebResourceResponse(String getMimeType, String getEncoding, int getStatusCode,
        String getReasonPhrase, Map<String, String> getResponseHeaders, InputStream getData) {
    public WebResourceResponse {
        if (getStatusCode < 100 || getStatusCode > 599 || getStatusCode / 100 == 3
                || getReasonPhrase.isBlank()) {
            throw new IllegalArgumentException("a bad status or reason");
        }
    }
}
