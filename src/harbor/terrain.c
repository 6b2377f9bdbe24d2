#include "ood/harbor/terrain.h"

const struct land *terrain_land_at(const struct terrain *terrain, struct vec2 position)
{
    /* Most questions are about open water, where the grid can answer. */
    if (terrain_shore_distance_yd(terrain, position) > 2.0 * terrain->shore_yd.spacing_yd)
        return NULL;
    for (size_t i = terrain->land_count; i-- > 0;)
        if (polygon_contains(&terrain->lands[i].polygon, position))
            return &terrain->lands[i];
    return NULL;
}

double terrain_shore_distance_yd(const struct terrain *terrain, struct vec2 position)
{
    return terrain->shore_yd.values ? grid_sample(&terrain->shore_yd, position) : TERRAIN_NO_SHORE_YD;
}
