// The APK has no assets: all that the app needs is in its library.

void *AAssetManager_fromJava(void) {
    static char empty;
    return &empty;
}
