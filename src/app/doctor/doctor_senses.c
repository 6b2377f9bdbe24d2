/* The checks of picture and sound. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "doctor.h"
#include "ood/audio/audio.h"
#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/speech/listener.h"

#define OPENING_S 10.0
#define RECOGNIZING_S 60.0
#define POLL_NS (10 * NS_PER_MS)

/* Peaks, below full scale. */
#define DEAD_DB (-84.0)
#define QUIET_DB (-36.0)
#define CLIPPING_DB (-0.1)

static void check_monitors(struct clinic *clinic)
{
    struct name_list monitors = display_monitors();
    for (size_t i = 0; i < monitors.count; i++)
        clinic_add(clinic, "display", VERDICT_OK, "", "monitor %zu: %s", i + 1, monitors.names[i]);
    if ((size_t)clinic->devices.display.monitor > monitors.count)
        clinic_add(clinic, "display", VERDICT_FAULT,
                   "Plug it in and switch it on in the desktop's settings, or choose another.",
                   "there is no monitor %d", clinic->devices.display.monitor);
    name_list_free(&monitors);
}

void check_graphics(struct clinic *clinic)
{
    struct view_desc desc = view_default_desc();
    desc.width = desc.height = 64;
    struct view *view;
    struct why why;
    enum status status = view_open(&desc, &view, &why);
    if (status == STATUS_OK) {
        check_monitors(clinic);
    } else if (strncmp(why.text, VIEW_NO_DISPLAY, strlen(VIEW_NO_DISPLAY)) == 0) {
        clinic_add(clinic, "display", VERDICT_FAULT,
                   "Start it from a desktop, or set DISPLAY. Runs with --headless need none.", "%s",
                   why.text);
        desc.offscreen = true;
        status = view_open(&desc, &view, &why);
    }
    if (status != STATUS_OK) {
        clinic_add(clinic, "opengl", VERDICT_FAULT,
                   "Install the graphics card's driver, or libgl1-mesa-dri and libegl1.", "%s", why.text);
        return;
    }
    const bool has_gpu = view_quality(view) == VIEW_QUALITY_HIGH;
    clinic_add(clinic, "opengl", has_gpu ? VERDICT_OK : VERDICT_NOTE,
               "That serves a window. A headset needs a graphics card, with its driver installed.", "%s%s",
               view_renderer(view), has_gpu ? "" : ", which draws on the processor");
    view_close(view);
}

void check_headset(struct clinic *clinic)
{
    struct why text;
    const enum verdict if_missing =
        clinic->devices.display.mode == DISPLAY_OPENXR ? VERDICT_FAULT : VERDICT_NOTE;
    const enum status status = display_find_headset(&text);
    clinic_add(clinic, "openxr", status == STATUS_OK ? VERDICT_OK : if_missing,
               "For --display openxr: install libopenxr-loader1, plug the headset in, and start its runtime, "
               "such as "
               "Monado or SteamVR. XR_RUNTIME_JSON chooses one.",
               "%s", text.text);
}

void check_sound(struct clinic *clinic)
{
    struct audio *audio;
    struct why why;
    if (audio_open(&(struct audio_desc){0}, &audio, &why) == STATUS_OK)
        clinic_add(clinic, "sound", VERDICT_OK, "", "the default output device opens");
    else
        clinic_add(clinic, "sound", VERDICT_FAULT,
                   "Plug in headphones and choose them in the desktop's sound settings. Until then, read the "
                   "captions.",
                   "%s", why.text);
    audio_close(audio);
}

static enum status listen_once(struct listener *listener, double seconds, struct utterance *out_utterance,
                               struct why *why)
{
    for (const int64_t start_ns = clock_now_ns(); !listener_level(listener).open; clock_sleep_ns(POLL_NS)) {
        if (listener_poll_fault(listener, why))
            return STATUS_FAILED;
        if (clock_seconds_since(start_ns) > OPENING_S)
            return why_failed(why, "the microphone delivers no sound");
    }
    log_line("listening for %g s: say \"helm, bridge, right standard rudder\"", seconds);
    listener_press(listener);
    clock_sleep_ns(llround(seconds * NS_PER_S));
    listener_release(listener, 0);
    for (const int64_t start_ns = clock_now_ns(); !listener_poll(listener, out_utterance);
         clock_sleep_ns(POLL_NS)) {
        if (listener_poll_fault(listener, why))
            return STATUS_FAILED;
        if (clock_seconds_since(start_ns) > RECOGNIZING_S)
            return why_failed(why, "the recognizer does not answer");
    }
    return STATUS_OK;
}

static void judge_level(struct clinic *clinic, const struct clip *clip)
{
    int peak = 1;
    for (size_t i = 0; i < clip->count; i++)
        peak = abs(clip->samples[i]) > peak ? abs(clip->samples[i]) : peak;
    const double peak_db = 20.0 * log10(peak / (double)INT16_MAX);
    struct diagnosis *finding;
    if (peak_db < DEAD_DB)
        finding = clinic_add(clinic, "microphone", VERDICT_FAULT,
                             "Unmute it, or name another with --microphone.", "it gives only silence");
    else if (peak_db > CLIPPING_DB)
        finding = clinic_add(clinic, "microphone", VERDICT_FAULT,
                             "Turn its gain down, or move it from your mouth.", "it is clipping");
    else
        finding = clinic_add(clinic, "microphone", peak_db < QUIET_DB ? VERDICT_NOTE : VERDICT_OK,
                             "If you spoke, turn its gain up or move it nearer.",
                             "it peaks %.0f dB below full scale", -peak_db);
    finding->peak_db = peak_db;
}

void check_microphone(struct clinic *clinic)
{
    struct phrasebook *book;
    struct why why;
    if (phrasebook_load(NULL, &book, &why) != STATUS_OK) {
        clinic_add(clinic, "microphone", VERDICT_FAULT, "Install the program again.", "%s", why.text);
        return;
    }
    const char *name = clinic->devices.microphone;
    struct listener *listener = listener_open(
        &(struct listener_desc){.book = book, .use_microphone = true, .device = name[0] ? name : NULL});
    struct utterance utterance;
    if (listen_once(listener, clinic->seconds, &utterance, &why) == STATUS_OK) {
        judge_level(clinic, &utterance.clip);
        clip_free(&utterance.clip);
    } else {
        clinic_add(
            clinic, "microphone", VERDICT_FAULT,
            "Plug one in; \"ood listen --devices\" lists them. Until then, press Enter to type orders.", "%s",
            why.text);
    }
    listener_close(listener);
    phrasebook_free(book);
}
