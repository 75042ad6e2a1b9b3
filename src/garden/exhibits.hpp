// Where the gifts of a home file stand.
#pragma once

#include <span>

#include "base/list.hpp"
#include "catalog/home_file.hpp"

namespace gardenling::garden {

// Places the owned gifts that have a picture from the file. Of those that name a spot, the last kMostInSpots
// to arrive are shown. `arrivals` lists own gifts, earliest first; any others count as earlier still.
List<Exhibit> arrangeExhibits(const HomeFile& home, const GiftSet& owned, std::span<const Gift> arrivals);

}  // namespace gardenling::garden
