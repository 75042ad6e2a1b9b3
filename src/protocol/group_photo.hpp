// How everyone stands for the postcard.
#pragma once

#include "catalog/scene.hpp"

namespace gardenling::protocol {

// Lines up the pet, its friends and the birds on the lawn, wherever they are.
void lineUp(Scene& scene);

}  // namespace gardenling::protocol
