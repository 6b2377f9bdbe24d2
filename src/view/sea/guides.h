#pragma once

#include "draw/stage.h"

/* The frame's lines and markers on the water. */
void guides_draw(const struct stage *stage);
