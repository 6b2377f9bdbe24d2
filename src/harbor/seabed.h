#pragma once

#include "ood/base/status.h"
#include "ood/harbor/channel.h"
#include "ood/harbor/terrain.h"

/* Fills in the terrain's two grids from its land, depth areas and soundings, and from the channel. */
enum status seabed_model(struct terrain *terrain, const struct channel *channel, struct why *why);
