// The garden's part of a save.
#include <array>

#include "base/archive.hpp"
#include "garden/garden.hpp"
#include "garden/rules.hpp"
#include "garden/steps.hpp"

namespace gardenling::garden {
namespace {

constexpr auto kLoadNames = std::to_array<std::string_view>(
    {"none", "fish", "carrot", "grapes", "fruit", "cooked-fish", "cooked-carrot", "smoothie", "book"});
constexpr auto kReactionNames = std::to_array<std::string_view>({"point", "happy", "startled", "accident"});

}  // namespace

void Garden::describe(Archive& archive) {
  archive.object("random", random_);
  archive.number("hunger", stats_.hunger, 0, kStatLimit);
  archive.number("fatigue", stats_.fatigue, 0, kStatLimit);
  archive.number("poop", stats_.poop, 0, kStatLimit);
  archive.activity("node", node_, kWaypointNames);
  archive.activity("next", next_, kWaypointNames);
  archive.activity("need", need_, kNeedNames);
  archive.activity("destination", destination_.place, kWaypointNames);
  archive.activity("destinationGift", destination_.gift, kGiftNames);
  archive.activity("errand", errand_.chore, kChoreNames);
  archive.activity("errandPlace", errand_.place, kWaypointNames);
  // Own gifts are numbered by a file that the next page may not have.
  if (archive.loading() || !sentTo_ || !isOwn(*sentTo_)) archive.activity("sentTo", sentTo_, kGiftNames);
  archive.activity("load", load_, kLoadNames);
  archive.activity("afterglow", needAfter_, kNeedNames);
  archive.flag("chilled", chilled_);
  archive.flag("celebrationDue", celebrationDue_);
  archive.enter("cooldowns");
  for (const Gift gift : kAllGifts) {
    if (!isScenery(gift)) archive.number(nameOf(gift), cooldown(gift), 0, kCooldown);
  }
  archive.leave();

  if (archive.activity("step", step_, kStepNames)) {
    archive.number("age", age_, 0, kLongestStep);
    archive.number("length", length_, 1, kLongestStep);
    archive.number("earlier", earlier_, 0, kLongestStep);
    archive.point("from", from_, kSceneWidth);
    archive.point("to", to_, kSceneWidth);
  } else {
    stand();
  }
  archive.flag("facesLeft", facesLeft_);

  archive.activity("reaction", reaction_, kReactionNames);
  archive.number("reactionLeft", reactionLeft_, 0, kReactions.back().ticks);
  archive.number("wakefulLeft", wakefulLeft_, 0, kWakefulTicks);
  archive.number("patienceLeft", patienceLeft_, 0, kPatienceTicks);
  archive.number("droppingLeft", droppingLeft_, 0, kOutdoorDroppingTicks);
  archive.flag("droppingInToilet", droppingInToilet_);
  archive.flag("askedForToilet", showedToiletNeed_);
  archive.number("pageTicks", pageTicks_, 0, kPageTicks);
}

}  // namespace gardenling::garden
