// The commands with which a site makes the pet its guide. They are rows of the table in commands.cpp.
#pragma once

#include "protocol/command.hpp"

namespace gardenling::protocol::guide {

void goTo(const Call& call);
void aim(const Call& call);
void perform(const Call& call);
void errand(const Call& call);
void release(const Call& call);
void cues(const Call& call);
void enter(const Call& call);

}  // namespace gardenling::protocol::guide
