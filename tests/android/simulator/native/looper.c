// ALooper, on which tao and wry wait for their pipes.
#include <jni.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>

#include "simulator.h"

enum { POLL_WAKE = -1, POLL_CALLBACK = -2, POLL_TIMEOUT = -3, EVENT_INPUT = 1, MOST_WATCHED = 8 };

typedef int Callback(int file, int events, void *data);

typedef struct {
    int file, id;
    Callback *callback;
    void *data;
} Watch;

typedef struct {
    int wake, count;
    Watch watches[MOST_WATCHED];
} Looper;

static __thread Looper *own;
static Looper *main_looper;

Looper *ALooper_forThread(void) { return own; }

Looper *ALooper_prepare(void) {
    if (!own) {
        own = calloc(1, sizeof *own);
        own->wake = eventfd(0, EFD_NONBLOCK);
    }
    return own;
}

void ALooper_wake(Looper *looper) { eventfd_write(looper->wake, 1); }

int ALooper_addFd(Looper *looper, int file, int id, int events, Callback *callback, void *data) {
    if (looper->count == MOST_WATCHED || events != EVENT_INPUT) return -1;
    looper->watches[looper->count++] = (Watch){file, id, callback, data};
    return 1;
}

int ALooper_pollOnce(int milliseconds, int *file, int *events, void **data) {
    int count = own->count, outcome = POLL_TIMEOUT;
    struct pollfd polled[MOST_WATCHED + 1];
    for (int i = 0; i < count; i++) polled[i] = (struct pollfd){own->watches[i].file, POLLIN, 0};
    polled[count] = (struct pollfd){own->wake, POLLIN, 0};
    if (poll(polled, count + 1, milliseconds) < 0) return POLL_WAKE;

    // As on Android, a wake is used up even when something else is reported in its place.
    eventfd_t wakes;
    if (polled[count].revents && eventfd_read(own->wake, &wakes) == 0) outcome = POLL_WAKE;

    for (int i = 0; i < count; i++) {
        Watch *watch = &own->watches[i];
        if (!polled[i].revents) continue;
        if (!watch->callback) {
            *file = watch->file, *events = EVENT_INPUT, *data = watch->data;
            return watch->id;
        }
        if (!watch->callback(watch->file, EVENT_INPUT, watch->data)) {
            // wry gives up so, and in silence, when a call into Java fails.
            dprintf(log_file, "FATAL: a looper's callback has unregistered itself\n");
            watch->file = -1;
        }
        outcome = POLL_CALLBACK;
    }
    return outcome;
}

int ALooper_pollAll(int milliseconds, int *file, int *events, void **data) {
    int outcome;
    do outcome = ALooper_pollOnce(milliseconds, file, events, data);
    while (outcome == POLL_CALLBACK);
    return outcome;
}

void prepare_main_looper(void) { main_looper = ALooper_prepare(); }

JNIEXPORT void Java_sim_MainThread_wake(void) { ALooper_wake(main_looper); }

JNIEXPORT void Java_sim_MainThread_poll(void) {
    int file, events;
    void *data;
    ALooper_pollOnce(-1, &file, &events, &data);
}
