// Makes glibc pass for Android's C library, where the two differ in what the app uses.
//
// Each function has a name of its own in C, and bionic's as its symbol, so that it does not clash
// with glibc's headers. The app's library is loaded so as to find these symbols first.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <jni.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "simulator.h"

#define BIONIC(result, name, parameters)            \
    result bionic_##name parameters __asm__(#name); \
    result bionic_##name parameters

int log_file = STDERR_FILENO;
static void *app;

static void *from_glibc(const char *name) { return dlvsym(RTLD_DEFAULT, name, "GLIBC_2.17"); }

int *__errno(void) { return &errno; }

int __android_log_write(int priority, const char *tag, const char *text) {
    (void)priority;
    return dprintf(log_file, "%s: %s\n", tag, text);
}

int __system_property_get(const char *name, char *value) {
    (void)name;
    *value = 0;
    return 0;
}

BIONIC(long, sysconf, (int name)) {
    enum { PAGE_SIZE_ = 39, PAGESIZE_ = 40, PROCESSORS_ = 96, PROCESSORS_ONLINE_ = 97 };
    switch (name) {
    case PAGE_SIZE_:
    case PAGESIZE_:
        return 4096;
    case PROCESSORS_:
    case PROCESSORS_ONLINE_:
        return 2;
    default:
        return -1;
    }
}

BIONIC(int, strerror_r, (int error, char *text, size_t size)) {
    snprintf(text, size, "%s", strerror(error));
    return 0;
}

// With no handle, bionic looks in the calling library too. That is how Dioxus finds `main`.
BIONIC(void *, dlsym, (void *handle, const char *name)) {
    void *(*look_up)(void *, const char *) = from_glibc("dlsym");
    return look_up(handle ? handle : app, name);
}

// bionic's thread attributes are smaller than glibc's, so here they hold the stack's size alone.
BIONIC(int, pthread_attr_init, (size_t *attributes)) {
    *attributes = 1 << 20;
    return 0;
}

BIONIC(int, pthread_attr_setstacksize, (size_t *attributes, size_t size)) {
    *attributes = size;
    return 0;
}

BIONIC(int, pthread_attr_destroy, (size_t *attributes)) {
    (void)attributes;
    return 0;
}

BIONIC(int, pthread_create, (pthread_t *thread, size_t *stack, void *(*run)(void *), void *data)) {
    int (*init)(pthread_attr_t *) = from_glibc("pthread_attr_init");
    int (*set_stack)(pthread_attr_t *, size_t) = from_glibc("pthread_attr_setstacksize");
    int (*create)(pthread_t *, pthread_attr_t *, void *(*)(void *), void *) =
        from_glibc("pthread_create");
    pthread_attr_t attributes;
    init(&attributes);
    set_stack(&attributes, stack ? *stack : 1 << 20);
    return create(thread, &attributes, run, data);
}

JNIEXPORT void Java_sim_MainThread_load(JNIEnv *env, jclass class, jstring library) {
    (void)class;
    // tao is about to turn standard error into lines for the log, which must not loop.
    log_file = dup(STDERR_FILENO);
    prepare_main_looper();
    if (!library) return;
    app = dlopen((*env)->GetStringUTFChars(env, library, NULL), RTLD_NOW | RTLD_DEEPBIND);
    if (!app) {
        dprintf(log_file, "%s\n", dlerror());
        _exit(EXIT_FAILURE);
    }
}
