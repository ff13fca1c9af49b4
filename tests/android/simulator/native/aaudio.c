// AAudio: pulls samples from the app, and notes each sound that it hears in them.
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "simulator.h"

enum { BURST = 256, MOST_CHANNELS = 8, FORMAT_FLOAT = 2, STATE_STARTED = 4, INVALID_FORMAT = -883 };

// A builder becomes its stream.
typedef struct {
    int (*fill)(void *stream, void *data, float *samples, int frames);
    void *data;
    int channels, format;
    atomic_bool closing;
    atomic_long frames;
    pthread_t thread;
} Stream;

int AAudio_createStreamBuilder(Stream **builder) {
    *builder = calloc(1, sizeof **builder);
    (*builder)->channels = 2;
    return 0;
}

void AAudioStreamBuilder_setDataCallback(Stream *builder, void *fill, void *data) {
    builder->fill = fill;
    builder->data = data;
}

void AAudioStreamBuilder_setChannelCount(Stream *builder, int count) { builder->channels = count; }

void AAudioStreamBuilder_setFormat(Stream *builder, int format) { builder->format = format; }

int AAudioStreamBuilder_openStream(Stream *builder, Stream **stream) {
    *stream = builder;
    if (builder->format != FORMAT_FLOAT || builder->channels > MOST_CHANNELS) return INVALID_FORMAT;
    return 0;
}

// A sound is pulled at full speed, so that it ends before the next begins on any machine.
static void *listen(void *argument) {
    Stream *stream = argument;
    float samples[BURST * MOST_CHANNELS], peak = 0;
    while (!stream->closing) {
        stream->fill(stream, stream->data, samples, BURST);
        stream->frames += BURST;
        float loudest = 0;
        for (int i = 0; i < BURST * stream->channels; i++) {
            loudest = fmaxf(loudest, fabsf(samples[i]));
        }
        peak = fmaxf(peak, loudest);
        if (loudest > 0) continue;
        if (peak > 0.01f) dprintf(log_file, "sound heard, peak %.2f\n", peak);
        peak = 0;
        usleep(10000);
    }
    return NULL;
}

int AAudioStream_requestStart(Stream *stream) {
    return pthread_create(&stream->thread, NULL, listen, stream);
}

int AAudioStream_close(Stream *stream) {
    stream->closing = 1;
    if (stream->thread) pthread_join(stream->thread, NULL);
    dprintf(log_file, "sound device closed\n");
    return 0;
}

int AAudioStream_waitForStateChange(Stream *stream, int from, int *next) {
    (void)stream, (void)from;
    *next = STATE_STARTED;
    return 0;
}

int AAudioStream_getTimestamp(Stream *stream, int clock, int64_t *frames, int64_t *nanoseconds) {
    (void)clock;
    *frames = stream->frames, *nanoseconds = 0;
    return 0;
}

int64_t AAudioStream_getFramesWritten(Stream *stream) { return stream->frames; }

int AAudioStream_getFramesPerBurst(void) { return BURST; }

int AAudioStream_getBufferSizeInFrames(void) { return 2 * BURST; }

int AAudioStream_getBufferCapacityInFrames(void) { return 16 * BURST; }
