#include "ood/harbor/harbor.h"

struct vec2 projection_to_yards(const struct projection *projection, struct lat_lon place)
{
    return (struct vec2){angle_turn(projection->origin_lon_deg, place.lon_deg) *
                             projection->yards_per_lon_deg,
                         (place.lat_deg - projection->origin_lat_deg) * projection->yards_per_lat_deg};
}

struct lat_lon projection_to_degrees(const struct projection *projection, struct vec2 position)
{
    return (struct lat_lon){
        projection->origin_lat_deg + position.y / projection->yards_per_lat_deg,
        angle_turn(0.0, projection->origin_lon_deg + position.x / projection->yards_per_lon_deg)};
}
