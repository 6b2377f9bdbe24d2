#pragma once

#include "draw/stage.h"

/* The frame's lines and markers on the water. */
void guides_draw(const struct stage *stage);

/* Those with one point. They stand up, so they go after what is behind them. */
void guides_draw_pins(const struct stage *stage);
