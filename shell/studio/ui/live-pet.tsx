// The real embed, running the graph in a small page of its own.
import { useEffect, useMemo, useState } from 'react';
import builtIn from '../../../assets/pets/built-in.json';
import type { GardenPetElement } from '../../../web/public/element';
import type { MountOptions } from '../../../web/public/options';
import { report } from '../check/report';
import { EMBED } from '../model/embed';
import { counted, patched, textOf } from '../model/fields';
import { mapNodes } from '../model/graph-edits';
import { giftsOf } from '../model/home-edits';
import { withBlobImages } from '../model/images';
import { enter, leaveGraph, setRunning } from '../model/live';
import { hasGarden, hasHome, hasPetFile, nameOf, type Pet, toJson, withGarden } from '../model/pet';
import { useStore } from '../model/store';
import { edit, usePet } from '../model/work';
import playgroundPage from '../playground.html';
import { IconButton } from './icon';

/** Lets typing come to a pause, since each load sends the pet back to Start. */
const SETTLE_MS = 250;

const SWITCHES = {
  Night: (on) => ({ time: on ? 'night' : 'day' }),
  Garden: (on) => ({ garden: on ? 'inline' : 'none' }),
  Sound: (on) => ({ sound: on }),
} satisfies Record<string, (on: boolean) => MountOptions>;

type Playground = Window & { Gardenling?: { mount(options: MountOptions): GardenPetElement } };

/** Without what is only the studio's, so that moving a node does not disturb the pet. */
const behaviourOf = (pet: Pet) =>
  JSON.stringify(
    toJson(mapNodes(withGarden(pet, false), ({ fields }) => patched(fields, { position: undefined }))),
  );

const signalsOf = ({ nodes }: Pet) =>
  new Set(nodes.flatMap(({ fields }) => (fields.event === 'signal' && textOf(fields.name)) || []));

function follow(element: GardenPetElement, tell: (news: string) => void): void {
  let tick = -1;
  element.addEventListener('pet-node', ({ detail }) => {
    enter(detail.id, detail.tick === tick);
    tick = detail.tick;
  });
  element.addEventListener(
    'pet-place',
    ({ detail }) => ['held', 'garden'].includes(detail.place) && leaveGraph(),
  );
  element.addEventListener('pet-emit', ({ detail }) => tell(`It emitted “${detail.name}”.`));
  element.addEventListener('pet-gift', ({ detail }) => tell(`It unlocked the ${detail.gift}.`));
}

export function LivePet() {
  const { pet, errors } = useStore(report);
  const [element, setElement] = useState<GardenPetElement>();
  const [paused, setPaused] = useState(false);
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const showsGarden = hasGarden(usePet());
  const switchedOn = useMemo(
    (): typeof chosen => ({ ...chosen, Garden: showsGarden }),
    [chosen, showsGarden],
  );
  const name = nameOf(pet);
  const [isLarge, setLarge] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const [news, setNews] = useState('');
  const { behaviour, home } = useMemo(() => {
    const light = withBlobImages(pet);
    return {
      behaviour: hasPetFile(pet) ? behaviourOf(light) : '',
      home: hasHome(pet) ? JSON.stringify(light.home) : '',
    };
  }, [pet]);
  const lent = ['starter', ...giftsOf(pet).map(({ id }) => textOf(id))].join(' ');
  const canRun = errors === 0;

  function mount(playground: Playground | null) {
    const page = playground?.document;
    if (!page) return;
    const script = Object.assign(page.createElement('script'), { text: EMBED.text });
    script.toggleAttribute('data-manual');
    page.head.append(script);
    const options = { garden: 'none', storage: 'none', time: 'day', earn: 'off' } as const;
    const mounted = playground.Gardenling?.mount({ ...options, parent: page.body });
    if (mounted) follow(mounted, setNews);
    else setNews('The live pet could not start in this browser.');
    setElement(mounted);
  }

  useEffect(() => {
    if (canRun) setRunning(pet);
  }, [pet, canRun]);

  useEffect(() => {
    const timer = setTimeout(() => element && Object.assign(element, { home, gifts: lent }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [element, home, lent]);

  useEffect(() => {
    if (!element || !canRun) return undefined;
    let isLatest = true;
    const timer = setTimeout(() => {
      setNews('');
      element.loadGraph(behaviour || builtIn).catch((error: Error) => {
        if (isLatest) setNews(error.message);
      });
    }, SETTLE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [element, behaviour, canRun, restarts]);

  useEffect(() => {
    const settings = Object.entries(SWITCHES).map(([name, give]) => give(switchedOn[name] ?? false));
    if (element) Object.assign(element, { paused, name }, ...settings);
  }, [element, paused, name, switchedOn]);

  useEffect(() => {
    if (showsGarden) element?.goHome();
  }, [element, showsGarden]);

  function restart() {
    element?.reset();
    setRestarts(restarts + 1);
  }

  const status = canRun ? news : `Mend ${counted(errors, 'error')} to see your changes here.`;
  return (
    <section className={isLarge ? 'live large' : 'live'} aria-label="Live pet">
      <iframe
        title="Live pet"
        srcDoc={playgroundPage}
        onLoad={(event) => mount(event.currentTarget.contentWindow)}
      />
      {status && <p className="news">{status}</p>}
      <div className="controls">
        <IconButton
          icon={paused ? 'start' : 'idle'}
          label={paused ? 'Play' : 'Pause'}
          onClick={() => setPaused(!paused)}
        />
        <IconButton icon="end" label="Restart with a new pet" onClick={restart} />
        <IconButton
          icon="fit"
          label={isLarge ? 'Less room for the pet' : 'More room for the pet'}
          onClick={() => setLarge(!isLarge)}
        />
        {Object.keys(SWITCHES).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={switchedOn[name] ?? false}
            disabled={name === 'Garden' && hasHome(pet)}
            onClick={() =>
              name === 'Garden'
                ? edit((current) => withGarden(current, !showsGarden))
                : setChosen({ ...chosen, [name]: !chosen[name] })
            }
          >
            {name}
          </button>
        ))}
        {[...signalsOf(pet)].slice(0, 6).map((name) => (
          <button key={name} type="button" onClick={() => element?.signal(name)}>
            Send “{name}”
          </button>
        ))}
      </div>
    </section>
  );
}
