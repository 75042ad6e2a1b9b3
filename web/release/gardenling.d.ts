export type ErrorCode = "not-ready" | "wasm-unavailable" | "load-failed" | "bad-argument" | "unknown-gift" | "refused" | "bad-pet-file" | "bad-home-file" | "superseded" | "damaged-save" | "newer-save" | "storage-unavailable" | "storage-in-use";
/** One finding of the pet-file checker. */
export interface Problem {
	severity: "error" | "warning";
	code: string;
	/** Says how to mend it. */
	message: string;
	/** Where in the JSON. */
	path?: string;
	node?: string | null;
	line?: number;
	column?: number;
}
export declare class GardenlingError extends Error {
	readonly name = "GardenlingError";
	readonly code: ErrorCode;
	/** For `bad-pet-file` and `bad-home-file`, everything that the checker found; otherwise empty. */
	readonly problems: readonly Problem[];
	constructor(code: ErrorCode, message: string, problems?: readonly Problem[]);
}
declare const GIFT_IDS: readonly [
	"golf-ball",
	"easel",
	"picnic-mat",
	"fruit",
	"hot-tub",
	"watering-can",
	"jump-rope",
	"hat-rack",
	"bookshelf",
	"couch",
	"stove",
	"blender",
	"refrigerator",
	"telephone",
	"computer",
	"console",
	"television",
	"guitar",
	"mirror",
	"telescope",
	"bed",
	"bathtub",
	"exercise-bike",
	"trapdoor",
	"veggie-patch",
	"toilet",
	"tree",
	"campfire",
	"nest",
	"mailbox",
	"lantern",
	"birdbath",
	"gnome",
	"scarecrow",
	"sunflowers",
	"wind-chime",
	"weather-vane",
	"kite",
	"fence",
	"lily-pads",
	"rubber-duck",
	"rug",
	"wall-clock",
	"floor-lamp",
	"potted-fern",
	"painting",
	"fishbowl",
	"globe",
	"trophy",
	"string-lights"
];
declare const ITEM_IDS: readonly [
	"medicine",
	"meal",
	"seeds",
	"popcorn",
	"corn-tea",
	"token",
	"feather",
	"friend-seed"
];
export type ItemId = (typeof ITEM_IDS)[number];
declare const BIRD_STAGE_IDS: readonly [
	"chick",
	"teen",
	"adult"
];
export type BirdStageId = (typeof BIRD_STAGE_IDS)[number];
declare const LOOK_IDS: readonly [
	"pim",
	"radish",
	"carrot",
	"mushroom",
	"pumpkin",
	"eggplant",
	"broccoli",
	"corn",
	"onion",
	"cat",
	"dog",
	"duck",
	"rabbit",
	"frog",
	"snail",
	"hedgehog",
	"penguin"
];
export type LookId = (typeof LOOK_IDS)[number];
declare const HAT_IDS: readonly [
	"none",
	"party",
	"cap",
	"bow",
	"sun-hat",
	"chef",
	"beret",
	"bobble",
	"flowers",
	"cowboy",
	"top-hat",
	"pirate",
	"viking",
	"wizard",
	"crown"
];
/** Add the ids of your home file's gifts as keys: `declare module 'gardenling' { interface OwnGifts { mug: true } }`. */
export interface OwnGifts {
}
export type GiftId = (typeof GIFT_IDS)[number] | keyof OwnGifts;
export interface Gift {
	readonly id: GiftId;
	/** In English; the label `gift.ID` replaces it in the interface. */
	readonly name: string;
	/** Whether the pet uses it. The others are scenery. */
	readonly used: boolean;
}
export declare const gifts: readonly Gift[];
export type HatId = Exclude<(typeof HAT_IDS)[number], "none">;
export declare const looks: readonly LookId[];
export declare const hats: readonly HatId[];
/** An element, or a CSS selector. Of several matches, the first that is displayed counts. */
export type Target = Element | string;
/** A button in a bubble, or a link if it has `href`. */
export interface BubbleAction {
	/** What `say` resolves to. The label, if there is none. */
	id?: string;
	label: string;
	/** An http, https, mailto or relative address. */
	href?: string;
}
export interface SayOptions {
	actions?: readonly BubbleAction[];
	/** How long the bubble stays. One with actions otherwise stays until it is answered or closed. */
	seconds?: number;
}
export interface TourStep {
	/** Without one, the pet speaks from where it is. */
	target?: Target;
	text: string;
	/** The address on this site that the step is on, with its query and hash. */
	path?: string;
}
/** `done` only if the visitor pressed Done on the last step. */
export type TourEnd = "done" | "dismissed";
declare const defaultLabels: {
	"panel.tickets": string;
	"panel.tokens": string;
	"panel.age": string;
	"panel.count": string;
	"dock.play": string;
	"tab.care": string;
	"tab.market": string;
	"tab.birds": string;
	"tab.fair": string;
	"tab.album": string;
	"tab.friends": string;
	"hint.friends": string;
	"tab.diary": string;
	"hint.diary": string;
	"hint.care": string;
	"hint.market": string;
	"hint.birds": string;
	"hint.fair": string;
	"hint.album": string;
	"meter.health": string;
	"meter.hygiene": string;
	"meter.hunger": string;
	"meter.fatigue": string;
	"meter.poop": string;
	"meter.belly": string;
	"meter.growth": string;
	"health.healthy": string;
	"health.okay": string;
	"health.sick": string;
	"health.critical": string;
	"hygiene.clean": string;
	"hygiene.okay": string;
	"hygiene.dirty": string;
	"hygiene.filthy": string;
	"hunger.low": string;
	"hunger.high": string;
	"hunger.urgent": string;
	"fatigue.low": string;
	"fatigue.high": string;
	"fatigue.urgent": string;
	"poop.low": string;
	"poop.high": string;
	"poop.urgent": string;
	"care.feed": string;
	"care.toilet": string;
	"care.bathe": string;
	"care.medicine": string;
	"care.clean": string;
	"care.done": string;
	"care.later": string;
	"care.paused": string;
	"care.auto": string;
	"care.manual": string;
	"care.off": string;
	"care.mess": string;
	"care.fainted": string;
	"care.task": string;
	"care.dead": string;
	"care.adopt": string;
	"task.feed": string;
	"task.toilet": string;
	"task.bathe": string;
	"task.medicine": string;
	"task.clean": string;
	"reason.critical": string;
	"reason.starving": string;
	"reason.mess": string;
	"reason.bladder": string;
	"reason.asked": string;
	"reason.hungry": string;
	"reason.sick": string;
	"reason.dirty": string;
	"item.medicine": string;
	"item.meal": string;
	"item.seeds": string;
	"item.popcorn": string;
	"item.corn-tea": string;
	"item.token": string;
	"item.feather": string;
	"item.friend-seed": string;
	"market.buy": string;
	"market.sell": string;
	"market.offer": string;
	"market.today": string;
	"market.gift": string;
	"market.done": string;
	"stage.egg": string;
	"stage.chick": string;
	"stage.teen": string;
	"stage.adult": string;
	"stage.spring": string;
	"mood.content": string;
	"mood.hungry": string;
	"mood.starving": string;
	"mood.angry": string;
	"mood.hurt": string;
	"mood.asleep": string;
	"birds.bird": string;
	"birds.none": string;
	"birds.egg": string;
	"birds.food": string;
	"birds.feed": string;
	"birds.fed": string;
	"birds.leader": string;
	"leader.pet": string;
	"leader.pointer": string;
	"leader.none": string;
	"fair.game": string;
	"fair.rules": string;
	"fair.best": string;
	"fair.play": string;
	"fair.again": string;
	"fair.last": string;
	"fair.record": string;
	"fair.quit": string;
	"magpie.name": string;
	"magpie.away": string;
	"magpie.here": string;
	"magpie.snacking": string;
	"magpie.invite": string;
	"magpie.invited": string;
	"magpie.give": string;
	"magpie.given": string;
	"postcard.send": string;
	"postcard.saved": string;
	"postcard.greeting": string;
	"postcard.count": string;
	"album.count": string;
	"album.locked": string;
	"album.earned": string;
	"album.next": string;
	"album.paused": string;
	"album.hidden": string;
	"album.complete": string;
	"album.sent": string;
	"hats.title": string;
	"hats.on": string;
	"hats.off": string;
	"hats.locked": string;
	"hat.none": string;
	"hat.party": string;
	"hat.cap": string;
	"hat.bow": string;
	"hat.sun-hat": string;
	"hat.chef": string;
	"hat.beret": string;
	"hat.bobble": string;
	"hat.flowers": string;
	"hat.cowboy": string;
	"hat.top-hat": string;
	"hat.pirate": string;
	"hat.viking": string;
	"hat.wizard": string;
	"hat.crown": string;
	"friends.seedbed": string;
	"friends.bare": string;
	"friends.growing": string;
	"friends.ripe": string;
	"friends.plant": string;
	"friends.planted": string;
	"friends.pull": string;
	"friends.pulled": string;
	"friends.hello": string;
	"friends.visiting": string;
	"friends.name": string;
	"friends.rest": string;
	"friends.invite": string;
	"friends.resting": string;
	"temper.lazy": string;
	"temper.bouncy": string;
	"temper.shy": string;
	"temper.curious": string;
	"diary.title": string;
	"diary.blank": string;
	"diary.hatch": string;
	"diary.grow": string;
	"diary.egg": string;
	"diary.medicine": string;
	"diary.gift": string;
	"diary.read": string;
	"diary.fish": string;
	"diary.meal": string;
	"diary.bath": string;
	"diary.sleep": string;
	"diary.tickets": string;
	"diary.earlier": string;
	"diary.later": string;
	"diary.born": string;
	"diary.birthday": string;
	"diary.visit-1": string;
	"diary.visit-2": string;
	"diary.visit-3": string;
	"diary.rain": string;
	"diary.stroke": string;
	"diary.play": string;
	"diary.found": string;
	"diary.friend": string;
	"diary.sight": string;
	"diary.learn": string;
	"diary.favourite-food": string;
	"diary.favourite-gift": string;
	"diary.times": string;
	"bond.title": string;
	"bond.birthday": string;
	"bond.food": string;
	"bond.gift": string;
	"bond.unknown": string;
	"bond.asked": string;
	"bond.next": string;
	"trick.wave": string;
	"trick.hop": string;
	"trick.spin": string;
	"trick.dance": string;
	"trick.high-five": string;
	"trick.balance": string;
	"trick.play-dead": string;
	"trick.moonwalk": string;
	"trick.cheer": string;
	"trick.juggle": string;
	"food.fish": string;
	"food.carrot": string;
	"food.grapes": string;
	"food.fruit": string;
	"food.cooked-fish": string;
	"food.cooked-carrot": string;
	"food.smoothie": string;
	"game.paid": string;
	"news.hatch": string;
	"advice.hatch": string;
	"news.grow": string;
	"advice.grow": string;
	"news.hungry": string;
	"advice.hungry": string;
	"news.starving": string;
	"advice.starving": string;
	"news.leave": string;
	"advice.leave": string;
	"news.ripe": string;
	"advice.ripe": string;
	"news.sick": string;
	"advice.sick": string;
	"news.faint": string;
	"advice.faint": string;
	"news.death": string;
	"advice.death": string;
	"news.reward": string;
	"advice.reward": string;
	"refusal.dead": string;
	"refusal.fainted": string;
	"refusal.held": string;
	"refusal.mess": string;
	"refusal.playing": string;
	"refusal.paused": string;
	"refusal.hidden": string;
	"refusal.no-garden": string;
	"refusal.all-grown": string;
	"refusal.too-many-friends": string;
	"refusal.no-mess": string;
	"refusal.full-health": string;
	"refusal.run-out": string;
	"refusal.not-in-inventory": string;
	"refusal.not-enough-tickets": string;
	"refusal.inventory-full": string;
	"refusal.not-hungry": string;
	"refusal.no-magpie": string;
	"refusal.has-snack": string;
	"magpie.hello-1": string;
	"magpie.hello-2": string;
	"magpie.hello-3": string;
	"magpie.hello-4": string;
	"magpie.chat-1": string;
	"magpie.chat-2": string;
	"magpie.chat-3": string;
	"magpie.chat-4": string;
	"magpie.peckish-1": string;
	"magpie.peckish-2": string;
	"magpie.peckish-3": string;
	"magpie.peckish-4": string;
	"magpie.night-1": string;
	"magpie.night-2": string;
	"magpie.night-3": string;
	"magpie.night-4": string;
	"magpie.thanks-1": string;
	"magpie.thanks-2": string;
	"magpie.thanks-3": string;
	"magpie.thanks-4": string;
	"magpie.munch-1": string;
	"magpie.munch-2": string;
	"magpie.munch-3": string;
	"magpie.munch-4": string;
	"magpie.game-1": string;
	"magpie.game-2": string;
	"magpie.game-3": string;
	"magpie.game-4": string;
	"magpie.good-1": string;
	"magpie.good-2": string;
	"magpie.good-3": string;
	"magpie.good-4": string;
	"magpie.bad-1": string;
	"magpie.bad-2": string;
	"magpie.bad-3": string;
	"magpie.bad-4": string;
	"sight.hedgehog": string;
	"sight.fox": string;
	"sight.snail-race": string;
	"sight.magic-rabbit": string;
	"sight.lost-penguin": string;
	"sight.cowboy-dog": string;
	"sight.duck-parade": string;
	"sight.golden-beetle": string;
	"sight.runaway-gnome": string;
	"sight.tortoise": string;
	"sight.mouse": string;
	"sight.sheep": string;
	"sight.clockwork-robot": string;
	"sight.mole": string;
	"sight.fairy-ring": string;
	"sight.frog-prince": string;
	"sight.pirate-duck": string;
	"sight.swan": string;
	"sight.lake-monster": string;
	"sight.golden-fish": string;
	"sight.sailing-boat": string;
	"sight.message-in-a-bottle": string;
	"sight.hot-air-balloon": string;
	"sight.flying-saucer": string;
	"sight.flying-cat": string;
	"sight.flying-pig": string;
	"sight.airship": string;
	"sight.rocket": string;
	"sight.paper-plane": string;
	"sight.seagulls": string;
	"sight.soap-bubbles": string;
	"sight.butterflies": string;
	"sight.bumblebee": string;
	"sight.rainbow": string;
	"sight.runaway-umbrella": string;
	"sight.shooting-star": string;
	"sight.sky-lanterns": string;
	"sight.owl": string;
	"sight.ghost": string;
	"sight.painted-eggs": string;
	"sight.fireworks": string;
	"sight.pumpkin-lantern": string;
	"sight.snowman": string;
	"sight.robin": string;
	"news.sight": string;
	"sights.count": string;
	"sights.when": string;
	"panel.tabs": string;
	"panel.news": string;
	"panel.close": string;
	"tab.settings": string;
	"hint.settings": string;
	"hint.unsaved": string;
	"care.adopted": string;
	"settings.name": string;
	"settings.look": string;
	"settings.coat": string;
	"settings.longName": string;
	"switch.sound": string;
	"switch.paused": string;
	"switch.focusMode": string;
	"switch.hidden": string;
	"switch.motion": string;
	"save.export": string;
	"save.import": string;
	"save.reset": string;
	"save.exported": string;
	"save.importQuestion": string;
	"save.resetQuestion": string;
	"save.setAside": string;
	"save.restore": string;
	"save.download": string;
	"save.discard": string;
	"save.restoreQuestion": string;
	"save.salvageQuestion": string;
	"save.discardQuestion": string;
	"save.discarded": string;
	"save.replaced": string;
	"save.deleted": string;
	"save.undo": string;
	"save.keep": string;
	"save.confirm": string;
	"save.cancel": string;
	"look.pim": string;
	"look.radish": string;
	"look.carrot": string;
	"look.mushroom": string;
	"look.pumpkin": string;
	"look.eggplant": string;
	"look.broccoli": string;
	"look.corn": string;
	"look.onion": string;
	"look.cat": string;
	"look.dog": string;
	"look.duck": string;
	"look.rabbit": string;
	"look.frog": string;
	"look.snail": string;
	"look.hedgehog": string;
	"look.penguin": string;
	"coat.ginger": string;
	"coat.grey": string;
	"coat.black": string;
	"coat.calico": string;
	"coat.tuxedo": string;
	"coat.white": string;
	"coat.golden": string;
	"coat.brown": string;
	"coat.spotted": string;
	"coat.yellow": string;
	"coat.mallard": string;
	"coat.green": string;
	"coat.blue": string;
	"coat.red": string;
	"coat.pink": string;
	"refusal.other": string;
	"refusal.damaged-save": string;
	"refusal.bad-encoding": string;
	"refusal.past-repair": string;
	"refusal.newer-save": string;
	"gift.golf-ball": string;
	"gift.easel": string;
	"gift.picnic-mat": string;
	"gift.fruit": string;
	"gift.hot-tub": string;
	"gift.watering-can": string;
	"gift.jump-rope": string;
	"gift.hat-rack": string;
	"gift.bookshelf": string;
	"gift.couch": string;
	"gift.stove": string;
	"gift.blender": string;
	"gift.refrigerator": string;
	"gift.telephone": string;
	"gift.computer": string;
	"gift.console": string;
	"gift.television": string;
	"gift.guitar": string;
	"gift.mirror": string;
	"gift.telescope": string;
	"gift.bed": string;
	"gift.bathtub": string;
	"gift.exercise-bike": string;
	"gift.trapdoor": string;
	"gift.veggie-patch": string;
	"gift.toilet": string;
	"gift.tree": string;
	"gift.campfire": string;
	"gift.nest": string;
	"gift.mailbox": string;
	"gift.lantern": string;
	"gift.birdbath": string;
	"gift.gnome": string;
	"gift.scarecrow": string;
	"gift.sunflowers": string;
	"gift.wind-chime": string;
	"gift.weather-vane": string;
	"gift.kite": string;
	"gift.fence": string;
	"gift.lily-pads": string;
	"gift.rubber-duck": string;
	"gift.rug": string;
	"gift.wall-clock": string;
	"gift.floor-lamp": string;
	"gift.potted-fern": string;
	"gift.painting": string;
	"gift.fishbowl": string;
	"gift.globe": string;
	"gift.trophy": string;
	"gift.string-lights": string;
	"dock.region": string;
	"dock.garden": string;
	"dock.menu": string;
	"dock.unfold": string;
	"dock.unhide": string;
	"dock.fold": string;
	"dock.open": string;
	"dock.close": string;
	"dock.call": string;
	"dock.send": string;
	"dock.stay": string;
	"dock.hide": string;
	"dock.pause": string;
	"dock.away": string;
	"dock.waits": string;
	"intro.house": string;
	"intro.alone": string;
	"pet.greeting": string;
	"pet.lift": string;
	"pet.drop": string;
	"pet.help": string;
	"bubble.name": string;
	"bubble.close": string;
	"tour.name": string;
	"tour.back": string;
	"tour.next": string;
	"tour.done": string;
	"tour.close": string;
	"tour.count": string;
	"toy.ball": string;
	"toy.treat": string;
	"toy.help": string;
	"toast.gift": string;
	"toast.gifts": string;
	"toast.found": string;
	"toast.complete": string;
	"game.help": string;
	"game.touch": string;
	"game.score": string;
	"game.time": string;
	"game.quit": string;
	"game.over": string;
	"game.best": string;
	"bird.tip": string;
};
export type LabelKey = keyof typeof defaultLabels;
/** Replacements for the interface's text. `{name}` and the like are filled in. */
export type Labels = Partial<Record<LabelKey, string>>;
export interface Attributes {
	garden: "dock" | "inline" | "none";
	corner: "bottom-right" | "bottom-left" | "top-right" | "top-left";
	/** `auto` opens the dock only where the page has a free margin for it. */
	dock: "auto" | "open" | "folded";
	/** `off` removes the button, for a site that has its own way to pause and hide the pet. */
	controls: "on" | "off";
	/** `off` removes the tray with the ball and the treats. */
	toys: "on" | "off";
	/** More pets, which are lent and never saved: looks (`cat`, `black-cat`), and addresses of pet files or skins. */
	friends: string | readonly string[];
	/** Whether the pet says hello on a first visit. */
	intro: "on" | "off";
	/** Which vegetable or animal the built-in pet is. Without it the visitor chooses. */
	look: LookId;
	/** An animal's colouring, such as `black`. Empty for its first. */
	coat: string;
	/** What it wears, until the visitor chooses. */
	hat: HatId | "none";
	/** A pet file's URL, or `#id` of a JSON script element. Empty for the built-in pet. */
	graph: string;
	/** The URL of an oneko or petdex sheet. */
	skin: string;
	/** `oneko` makes it the classic cat that follows the pointer, with no garden and no button. */
	preset: "none" | "oneko";
	/** Lent on top of what is saved: `starter`, `all`, `none` or ids. */
	gifts: string | readonly GiftId[];
	/** The gifts that this site offers: `all` or ids. */
	album: string | readonly GiftId[];
	/** A home file, with the site's own gifts and scenery: its address, or the `#id` of a JSON script element. */
	home: string;
	/** The panel's pages that the site offers, such as `album settings`. Empty for all. */
	tabs: string;
	earn: "on" | "off";
	pace: "lively" | "classic";
	outings: "on" | "off";
	/** A `polite` pet keeps off the page's text, and stays in its house where there is no room. */
	roam: "polite" | "anywhere";
	care: "auto" | "manual" | "off";
	/** CSS pixels to an art pixel, 1 to 8. */
	scale: number;
	time: "auto" | "day" | "night";
	/** `auto` follows the visitor's date north of the equator, and `auto-south` south of it. */
	season: "auto" | "auto-south" | "spring" | "summer" | "autumn" | "winter";
	/** A selector of what the pet may stand on, or `none`. Empty for automatic. */
	surfaces: string;
	name: string;
	/** The localStorage key, or `none`. */
	storage: string;
	/** Read once, when the pet starts. */
	seed: number | null;
	mortal: boolean;
	sound: boolean;
	paused: boolean;
	focusMode: boolean;
	hidden: boolean;
}
export interface MountOptions extends Partial<Attributes> {
	/** Where the element goes. By default `<body>` for an inline garden, and the document's root otherwise. */
	parent?: Element | ShadowRoot;
	/** The element's id, which gives the pet a save of its own. */
	id?: string;
	/** The labels, or the address of a file of them. */
	labels?: Labels | string;
}
export type Place = "garden" | "page" | "held" | "air";
export type Item = ItemId;
export type CareAction = "feed" | "toilet" | "bathe" | "medicine" | "clean";
export type BirdStage = "egg" | BirdStageId;
/** The pet, the pointer, an adult bird's id, or nobody. */
export type Leader = "pet" | "pointer" | number | null;
export type RefusalReason = "unknown-action" | "unknown-item" | "unknown-stage" | "unknown-bird" | "unknown-friend" | "no-garden" | "dead" | "fainted" | "held" | "mess" | "no-mess" | "full-health" | "no-medicine" | "no-token" | "not-in-inventory" | "not-enough-tickets" | "inventory-full" | "not-for-sale" | "not-owned" | "too-many-birds" | "fully-grown" | "independent" | "bad-leader" | "not-food" | "not-hungry" | "playing" | "hidden" | "paused" | "no-target" | "out-of-view" | "interrupted" | "no-game" | "no-magpie" | "not-a-snack" | "has-snack";
/** The answer to a request that may be refused. A refusal costs nothing. */
export type Outcome = {
	ok: true;
} | {
	ok: false;
	reason: RefusalReason;
};
export interface Bird {
	id: number;
	name: string;
	stage: BirdStage;
	health: number;
	belly: number;
	leader: Leader;
	/** Whom it is after in a scuffle. */
	target: string | number | null;
	asleep: boolean;
	mood: string;
	spring: boolean;
	/** How far it has come toward its next stage, in percent; 100 for an adult. */
	growth: number;
}
/** A ball or a treat on the page. */
export interface Thing {
	id: number;
	kind: "ball" | "treat";
	rect: PetState["rect"];
}
export interface Friend extends Pick<PetState, "place" | "activity" | "rect"> {
	id: number;
	name: string;
	/** Null for one with its own art. */
	look: LookId | null;
	temper: "lazy" | "bouncy" | "shy" | "curious";
	/** The visitor grew it from seed. The others are the site's. */
	grown: boolean;
}
export interface PetState {
	/** There are 60 ticks in a second. */
	tick: number;
	place: Place;
	/** A garden state, or a node's type on the page; or `held`, `fall`, `game`, `faint`, `dead`, or `home` on the way there. */
	activity: string;
	/** A waypoint's id, or a node's on the page. */
	node: string | null;
	/** In viewport pixels. */
	rect: {
		x: number;
		y: number;
		width: number;
		height: number;
	};
	hunger: number;
	fatigue: number;
	poop: number;
	health: number;
	hygiene: number;
	/** In days. It and the bond are always 0 in the page-only script. */
	age: number;
	/** Points, from visits, strokes and play. It never falls. */
	bond: number;
	tickets: number;
	tokens: number;
	inventory: Partial<Record<Item, number>>;
	birds: Bird[];
	things: Thing[];
	friends: Friend[];
}
export interface Birds {
	/** Returns the new bird's id; throws `refused` if there can be none. */
	spawn(options?: {
		stage?: BirdStage;
		spring?: boolean;
	}): number;
	grow(id: number): Outcome;
	setLeader(id: number, leader: Leader): Outcome;
	feed(id: number, item: Item): Outcome;
	wake(id: number): Outcome;
	poke(id: number): Outcome;
	dismiss(id: number): Outcome;
}
export interface Fair {
	/** Starts the catching game, for a token. */
	play(): Outcome;
	/** Calls the magpie. */
	invite(): Outcome;
	/** Gives the magpie a snack. */
	give(item: Item): Outcome;
	/** Lends the magpie as an audience to the site's own game. */
	begin(): Outcome;
	excite(): Outcome;
	end(good?: boolean): Outcome;
}
/** In viewport pixels, and pixels a second. By default it flies in from the dock's corner. */
export interface TossOptions {
	x?: number;
	y?: number;
	vx?: number;
	vy?: number;
}
export interface FriendOptions {
	look?: Attributes["look"];
	coat?: string;
	/** A pet file, given as a URL, `#id` or object. */
	graph?: string | URL | object;
	/** The URL of an oneko or petdex sheet. */
	skin?: string;
	name?: string;
}
/** Before `ready`, members that answer with a value throw `not-ready`, and the others are queued. */
export interface PetMembers {
	/** Rejects only if WebAssembly cannot run. */
	readonly ready: Promise<void>;
	/** Null until ready. */
	readonly state: PetState | null;
	readonly owned: GiftId[];
	readonly birds: Birds;
	readonly fair: Fair;
	/** Those given here, over those of the attribute's file. Text sets the attribute. */
	get labels(): Labels;
	set labels(labels: Labels | string);
	unlock(...ids: GiftId[]): void;
	lock(...ids: GiftId[]): void;
	/** Runs a pet file, given as a URL, `#id` or object, and puts the pet on the page at Start. */
	loadGraph(source: string | URL | object): Promise<{
		warnings: Problem[];
	}>;
	/** Lets go of the pet with its feet at a viewport point. */
	moveTo(x: number, y: number): void;
	goHome(): void;
	toss(kind: "ball" | "treat", from?: TossOptions): Outcome;
	/** Resolves to the friend's id; rejects with `refused` if there are too many. */
	addFriend(options?: FriendOptions): Promise<number>;
	removeFriend(id: number): Outcome;
	/** Resolves when the bubble goes: to the id of the action that was chosen, or null. */
	say(text: string, options?: SayOptions): Promise<string | null>;
	/** Goes to stand on or beside an element, and resolves on arrival. */
	goTo(target: Target, options?: {
		scroll?: boolean;
	}): Promise<Outcome>;
	/** Plays an animation once, and resolves when it ends. */
	perform(sprite: string): Promise<Outcome>;
	tour(steps: readonly TourStep[]): Promise<TourEnd>;
	/** Runs the graph's first `on` node that waits for this name. */
	signal(name: string): void;
	tend(action: CareAction): Outcome;
	/** Buys an item, or one of the gifts that the market has today. */
	buy(item: Item | GiftId): Outcome;
	/** Sends the pet to use or admire a gift that it has. */
	use(gift: GiftId): Outcome;
	/** Runs the world forward at once, also while paused, with its events. */
	advance(seconds: number): void;
	/** A 1200×630 PNG of the garden as it is, with the pet's name. Rejects with `refused` if there is no garden. */
	postcard(): Promise<Blob>;
	exportSave(): string;
	importSave(text: string): void;
	reset(): void;
}
export type GardenPetElement = HTMLElement & Attributes & PetMembers;
/** `window.Gardenling`, and the module's default export. */
export interface GardenlingApi {
	readonly version: string;
	readonly gifts: readonly Gift[];
	readonly looks: readonly LookId[];
	readonly hats: readonly HatId[];
	/** The first pet on the page. */
	readonly pet: GardenPetElement | null;
	readonly GardenlingError: typeof GardenlingError;
	mount(this: void, options?: MountOptions): GardenPetElement;
	/** Defines <garden-pet>. Harmless when repeated, or where there is no DOM. */
	define(this: void): void;
}
declare global {
	interface Window {
		/** Set by the script, and not by the module. */
		Gardenling: GardenlingApi;
	}
	interface HTMLElementTagNameMap {
		"garden-pet": GardenPetElement;
	}
}
export declare const version: string;
export declare function mount(given?: MountOptions): GardenPetElement;
declare const api: GardenlingApi;
export declare function define(): void;
declare let firstPet: GardenPetElement | null;
/** What a bird did. `leave` is for want of health, and `feather` is a dropped feather being picked up. */
export type BirdAction = {
	action: "egg" | "hatch" | "spawn" | "leave" | "move-on" | "dismiss" | "feather";
} | {
	action: "sleep" | "wake" | "peep" | "forage" | "poke" | "hungry" | "starving" | "desert";
} | {
	action: "grow";
	stage: BirdStage;
} | {
	action: "follow";
	leader: Leader;
} | {
	action: "feed" | "refuse";
	item: Item;
} | {
	action: "quarrel" | "peck" | "scuffle";
	target: Leader | "beetle";
};
/** What happened in a round of the game, in the site's own game, or to the magpie. */
export type FairAction = {
	action: "play" | "begin" | "end";
} | {
	action: "catch" | "rotten";
	score: number;
} | {
	action: "finish" | "abandon";
	score: number;
	tickets: number;
	good: boolean;
	newBest: boolean;
} | {
	action: "arrive" | "leave" | "cheer" | "boo" | "final-cheer" | "final-boo";
} | {
	action: "snack";
	item: Item;
} | {
	action: "reward";
	tickets: number;
	tokens: number;
	toward: "giver" | "feet";
};
/** `about` is the id of a trick, a food, a gift or a sight, or a friend's name. A line's label is `line.TOPIC-LINE`. */
export type HistoryAction = {
	action: "visit" | "birthday";
} | {
	action: "learn" | "trick" | "favourite-food" | "favourite-gift";
	about: string;
} | {
	action: "greet" | "answer";
	topic: string;
	line: number;
	about?: string;
	count?: number;
};
/** Lets a listener read any action's field without asking for the action first: it is then possibly undefined. */
export type WithAllFields<Action, All = Action> = Action extends unknown ? Action & {
	[Key in Exclude<All extends unknown ? keyof All : never, keyof Action>]?: undefined;
} : never;
/** The fields of each record, besides `tick` and `type`. */
export interface RecordFields {
	state: {
		state: string;
		node: string;
		gift: GiftId | null;
		need: string;
		hunger: number;
		fatigue: number;
		poop: number;
	};
	node: {
		id: string;
		ticks?: number;
		x: number;
	};
	place: {
		place: Place;
	};
	gift: {
		gift: GiftId;
		action: "unlock" | "lock";
		source: "script" | "markup" | "earned" | "bought" | "graph";
	};
	/** A rare sight was seen in the garden: `discover` for the first time, and `see` again. */
	sight: {
		action: "discover" | "see";
		sight: string;
	};
	care: {
		action: CareAction | "buy" | "accident" | "sick" | "faint" | "death";
		item?: Item;
	};
	vitals: {
		health: number;
		hygiene: number;
	};
	/** An `egg` and a `feather` have no name. */
	bird: {
		id: number;
		name?: string;
	} & WithAllFields<BirdAction>;
	fair: WithAllFields<FairAction>;
	/** `pet` is 0 for the first pet, and otherwise a friend's id. */
	play: {
		action: "toss" | "catch" | "return" | "eat" | "greet" | "tag" | "nap" | "dance" | "pass" | "plant" | "sprout" | "ripe" | "pull";
		pet: number;
		/** Of the friend that comes up in a `pull`. */
		name?: string;
	};
	history: WithAllFields<HistoryAction>;
	emit: {
		name: string;
	};
}
export type RecordEvents = {
	[Type in keyof RecordFields as `pet-${Type}`]: CustomEvent<{
		tick: number;
		type: Type;
	} & RecordFields[Type]>;
};
export interface PetEventMap extends RecordEvents {
	/** `index` counts the steps from 0. */
	"pet-tour": CustomEvent<{
		action: "step" | "skip" | "done" | "dismissed";
		index: number;
		count: number;
	}>;
	/** A gift has completed the album. */
	"pet-album": CustomEvent<{
		gifts: GiftId[];
	}>;
	"pet-ready": CustomEvent<null>;
	"pet-error": CustomEvent<GardenlingError>;
	/** A save is due, stored or not. `text` is what `exportSave` gives. */
	"pet-save": CustomEvent<{
		text: string;
	}>;
}
declare global {
	interface GlobalEventHandlersEventMap extends PetEventMap {
	}
}

export {
	api as default,
	firstPet as pet,
};

export {};
