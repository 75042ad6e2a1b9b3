// What the pet says, one line to a row. The core picks a topic and a line: src/home/lines.hpp has their counts.
const topics = {
  birthday: `It’s my birthday! Is there cake?
It’s my birthday! I feel taller.
A year older today. Still tiny.`,
  belated: `I had a birthday! I saved you cake.
I’m a year older. Does it show?`,
  away: `{count} days! Tell me everything.
{count} days, and you look just the same.
Was that {count} days? Good nap.
The explorer returns!
Back from your travels! Any snacks?`,
  trick: `Guess who can {trick}?
I can {trick}! Want to see?
I {trick} when nobody’s looking.
I learned to {trick}, just for you.`,
  ripe: `The seed is ripe. It just giggled.
Somebody is ripe in the seedbed!
Our seed has grown. It has feet!`,
  spring: `Spring! I think I’m sprouting.
Spring smells so… achoo!
It’s spring. The tree is showing off.`,
  summer: `Summer! Melon for every meal.
It’s summer. I’m lightly toasted.
Summer grass tickles.`,
  autumn: `Autumn! Everything is crunchy.
It’s autumn. The tree keeps dropping things.
I’m naming every autumn leaf.`,
  winter: `Winter! I can’t feel my feet.
It’s winter. Somebody hid the grass.
Snow tastes of nothing. I keep checking.`,
  age: `I’m {count} days old today!
{count} days of you and me.`,
  food: `I dreamed of {food} again.
Did somebody say {food}?
I like you more than {food}. Just.
I’m writing a song about {food}.`,
  toy: `I said good night to my {gift}.
You may borrow my {gift}. Briefly.
My {gift} understands me.
Best things: you, and my {gift}.`,
  friend: `{who} says hello!
{who} snores. Don’t tell.
I let {who} win at tag.
{who} and I have a secret handshake.
I told {who} all about you.
Whatever it was, {who} did it.
I knew {who} as a seed.`,
  sight: `I still think about {sight}.
We really saw {sight}!
Nobody believes I saw {sight}.`,
  rain: `Rain! Free puddles!
The sky is leaking.
Does rain count as a bath?
Room for two under my umbrella.`,
  gift: `I love my new {gift}!
Have you seen my {gift}?
How did I live without my {gift}?
I hugged my {gift}. No regrets.
The {gift} and I are getting on well.
I kept the box from my {gift}.`,
  night: `Up late? Me too.
Shh. The fish are asleep.
Is it time for a midnight snack?
I’m not yawning. I’m singing.
Just you, me and the moon.`,
  morning: `Good morning, sunshine!
Morning! I’m nearly awake.
Is it time for second breakfast?
A whole new day, and it’s all ours.
I got up before the worms.`,
  afternoon: `Good afternoon! It is now.
Is it too late for lunch?
What an afternoon for a nap.
Busy day. I’ve looked at two clouds.
You’re just in time for tea.`,
  evening: `Good evening! How was your day?
Evening! Put your feet up.
Do I smell supper?
The best bit of the day: you.
I saved you some evening.`,
  back: `There you are!
Oh good, it’s you.
My favourite giant!
I was just thinking about you.
Welcome back! I tidied. A bit.
Hello! I’ve been very good. Mostly.
I’d know that scroll anywhere.
Act natural. Oh, hello!
Now the day can start.
I kept your spot warm.
You came! I win the bet.
Hello! Have you grown?
Come in, come in. Mind the pixels.
I had so much to say. Hello!`,
  again: `Back already? Lucky me!
Hello again!
More you? What a day!
Where were we?
I didn’t touch anything.
We must keep meeting like this.
Encore! Encore!
That was quick. I only blinked.`,
  close: `You’re my best friend.
I’d share my last grape with you.
We make a good team.
You know just the spot.
You’re all over my diary.
I’m so glad it was you.`,
  touch: `That tickles!
Boop!
Again, please.
A bit to the left.
I’m not a button. But go on.
You rang?
Careful, I’m squishy.
Tag! You’re it.
Ooh, warm hands.
I was about to do that.
Yes, I’m real.
That’s my good side.
Hee hee!
Is that a hug? I’ll take it.`,
};

/** The first about the rain is `line.rain-1`. */
export const petLines = () =>
  Object.fromEntries(
    Object.entries(topics).flatMap(([topic, lines]) =>
      lines.split('\n').map((line, i) => [`line.${topic}-${i + 1}`, line]),
    ),
  ) as Record<`line.${keyof typeof topics}-${number}`, string>;
