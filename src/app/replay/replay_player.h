/* A replay's picture and sound, for a window, a screenshot and a video alike. */
#pragma once

#include "ood/debrief/review.h"
#include "ood/record/sounds.h"
#include "playback.h"
#include "station/station.h"
#include "station/vantage.h"

#define FASTEST_SPOKEN 2.0

struct player {
    struct station_desc desc;
    struct station station;
    const struct run *run;
    const struct phrasebook *book;
    struct playback *playback;
    struct run_sounds sounds;
    struct vantage vantage;
    struct look look; /* The viewer's own, from the bridge */
};

/* Fill in the desc, the run, the book and the vantage first. Close it even if this fails. */
enum status player_open(struct player *player, struct why *why);
void player_close(struct player *player);

/* As the viewer sees it. */
struct moment player_moment(struct player *player);

/* Adds the captions to `hud`. */
void player_draw(struct player *player, struct hud_state hud);

/* Plays on to that time, starting every sound on the way. Returns how many lines the voices were given. */
int player_play_to(struct player *player, double time_s);

/* In replay_window.c: until the viewer leaves. */
void player_attend(struct player *player);

struct video_desc {
    const char *path;
    double from_s, to_s;
    int frames_per_s;
};

/* In video.c. The station must be offscreen and muted. */
enum status player_film(struct player *player, const struct video_desc *desc, struct why *why);
