// What a pet is, who controls it, and how it looks.
#include "roam/pet.hpp"

#include <algorithm>
#include <utility>

#include "base/archive.hpp"
#include "graph/animation.hpp"

namespace gardenling::roam {
namespace {

using body::Place;

// The built-in pet's width and height, in art pixels.
constexpr int kPetSize = 16;

// In art pixels, as far to each side of its feet.
Point sizeOf(const graph::PetFile& file) {
  const int index = graph::spriteFor(file, "idle");
  if (index == graph::kBuiltInArt) return {kPetSize, kPetSize};
  const graph::Sprite& sprite = file.sprites[static_cast<std::size_t>(index)];
  const Rect box = graph::boxOf(sprite, sprite.pageScale);
  constexpr int kLargest = 4096;
  const int half = sprite.hasGrip ? graph::reachOf(file, "idle", 1).x : std::max(-box.x, box.right());
  return {std::clamp(2 * half, 2, kLargest), std::clamp(-box.y, 2, kLargest)};
}

}  // namespace

Pet::Pet(std::uint32_t seed, const Environment& environment, std::shared_ptr<const graph::PetFile> file,
         door::Friend who)
    : environment_(&environment),
      who_(std::move(who)),
      body_(seed),
      outings_(seed),
      runner_(seed, std::move(file)) {}

void Pet::sense() {
  const body::Page& page = environment_->page;
  const Point size = sizeOf(*file());
  const int hanging = std::max(graph::reachOf(*file(), "hang", page.scale).y, 0);
  body_.sense({&page, {size.x * page.scale, size.y * page.scale}, manners(), hanging},
              environment_->reducedMotion);
  hasRoom_ = !readersPage().polite() || roomNear(page.door, id() != 0);
  // Even where no home exists, a new pet or a save begins in one.
  if (!hasHome() && (place() == Place::Garden || outings_.homeward())) beginOnThePage();
  // A visitor who opens the house wants to see the pet in it.
  const bool opened = std::exchange(wasFolded_, environment_->folded) && !environment_->folded;
  const bool calledIn = !std::exchange(wasToldToStayIn_, environment_->stayIn) && environment_->stayIn;
  if (hasHome() && !atHome() && (calledIn || (opened && outings_.ownIdea()))) {
    introLeft_ = 0;
    if (calledIn) stopPlaying();
    outings_.callHome();
  }
}

void Pet::use(std::shared_ptr<const graph::PetFile> file) {
  runner_.use(std::move(file));
  sense();
}

Controller Pet::rightfulController(Controller homeClaim) const {
  if (place() == Place::Held) return Controller::Hand;
  if (place() == Place::Air) return Controller::Fall;
  if (homeClaim == Controller::Faint || (homeClaim == Controller::Game && atHome())) return homeClaim;
  if (guiding_.inControl) return Controller::Guide;
  if (introLeft_ > 0) return Controller::Intro;
  if (atHome()) return Controller::Garden;
  if (pastime() != Pastime::None) return Controller::Play;
  return outings_.homeward() ? Controller::Homeward : Controller::Graph;
}

Controller Pet::updateController(Controller homeClaim) {
  const Controller displaced = std::exchange(controller_, rightfulController(homeClaim));
  if (displaced == controller_) return displaced;
  // An introduction outlasts only a fall.
  if (controller_ != Controller::Intro && controller_ != Controller::Fall) introLeft_ = 0;
  if (controller_ == Controller::Faint || controller_ == Controller::Homeward) endGuiding();
  if (controller_ != Controller::Play && controller_ != Controller::Fall) stopPlaying();
  // On the page the graph waits out a faint, and an errand lets its node come down first.
  if (place() != Place::Page) runner_.stop();
  return displaced;
}

door::PetFacts Pet::facts(bool absent) const {
  const bool ownGraph = file()->hasOwnGraph;
  if (atHome())
    return {.controller = controller_, .livesOut = livesOut(), .absent = absent, .hasOwnGraph = ownGraph};
  return {controller_,  place(),         livesOut(), absent,        ownGraph,
          body_.feet(), body_.flipped(), dozing(),   body_.ground()};
}

Figure Pet::figure() const {
  Figure figure{body_.sprite(), body_.feet(), body_.age(), body_.flipped(), true};
  const graph::Node* now = node();
  if (reaction_ > 0 && free()) {
    figure.sprite = startled_ ? "startled" : "happy";
    figure.age = (startled_ ? kStartledTicks : kHappyTicks) - reaction_;
  } else if (figure.sprite.empty() && now != nullptr && runner_.acting()) {
    const bool turns = body_.chasing() && now->sprite == "run";
    figure.sprite = turns ? graph::runToward(*file(), body_.heading()) : now->sprite;
    // The hop from a wall is part of the climb.
    if (now->type == graph::NodeType::Climb && body_.ticksUntilChange() == 1) figure.sprite = "jump";
    figure.age = runner_.nodeAge();
    if (now->milliFps != 0) figure.age = graph::poseAt(*file(), figure.sprite, figure.age, now->milliFps).age;
    takeHold(figure);
  } else if (figure.sprite.empty()) {
    figure.sprite = "idle";
  }
  if (controller_ == Controller::Guide && reaction_ == 0) showGuiding(figure);
  if (peeks()) showPeeking(figure);
  return figure;
}

Outfit Pet::outfit() const { return id() == 0 ? environment_->outfit : who_.outfit; }

void Pet::dress(Figure& figure) const {
  figure.outfit = outfit();
  if (controller_ == Controller::Play && reaction_ == 0) showPart(figure);
  if (controller_ != Controller::Intro || waved_ == kWaveTicks || !canWave()) return;
  figure.sprite = "wave";
  figure.age = waved_;
}

int Pet::ticksUntilChange() const {
  if (introLeft_ > 0) return 1;
  if (heartsLeft_ > 0) return atHome() ? kBeat : std::min(kBeat, body_.ticksUntilChange());
  if (atHome()) return environment_->outings ? seconds(livesOut() ? 1 : 5) : kForever;
  if (place() != Place::Page) return body_.ticksUntilChange();
  if (pastime() != Pastime::None) {
    const bool resting = pastime() == Pastime::Rest && reaction_ == 0;
    return std::min(body_.ticksUntilChange(), resting ? part_.poseLeft : kBeat);
  }
  if (controller_ == Controller::Guide) {
    const int ticks =
        guiding_.performing() ? std::min(guiding_.length - guiding_.played, kBeat) : guiding_.stay;
    return guiding_.going ? 1
                          : std::min({body_.ticksUntilChange(), ticks, reaction_ > 0 ? reaction_ : kForever});
  }
  // The host tells of the pointer's last move only when the pet next wakes.
  const Course* now = course();
  if (file()->heedsPointer || (now != nullptr && (now->moves() || now->opacity.x != now->opacity.y)))
    return std::min({body_.ticksUntilChange(), kBeat, std::max(runner_.ticksLeft(), 1)});
  return std::min(body_.ticksUntilChange(), reaction_ > 0 ? reaction_ : std::max(runner_.ticksLeft(), 1));
}

int Pet::ticksUntilTimedFrame() const {
  const graph::Node* now = node();
  if (now == nullptr || now->milliFps == 0) return kForever;
  return graph::poseAt(*file(), now->sprite, runner_.nodeAge(), now->milliFps).ticksToChange;
}

void Pet::describe(Archive& archive) {
  archive.object("body", body_);
  archive.object("outings", outings_);
  archive.object("graph", runner_);
  archive.activity("arrival", arrival_, kWaypointNames);
  archive.number("reaction", reaction_, 0, kHappyTicks);
  archive.flag("startled", startled_);
  archive.flag("pointerWasAway", pointerWasAway_);
  archive.flag("pinned", pinned_);
  archive.number("excused", excused_, 0, minutes(1));
  archive.flag("putDown", putDown_);
  archive.number("introLeft", introLeft_, 0, kIntroTicks);
  archive.number("waved", waved_, 0, kWaveTicks);
  archive.flag("liftedAtHome", liftedAtHome_);
  archive.point("liftedAt", liftedAt_, kFarthest);
}

}  // namespace gardenling::roam
