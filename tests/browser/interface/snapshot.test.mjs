// names.txt lists the public interface. Sites rely on every line of it, so lines are added and never removed.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { useBrowser } from '../support/harness.mjs';
import { gather } from './gather.mjs';
import { eventShapes } from './types.mjs';

const SNAPSHOT = new URL('names.txt', import.meta.url);
const ADD = 'ADD_NAMES=1 node --test tests/browser/interface/snapshot.test.mjs';

const web = useBrowser();
const listed = () => readFileSync(SNAPSHOT, 'utf8').split(/\r?\n/).filter(Boolean);
const without = (lines, others) => lines.filter((line) => !others.includes(line));

const fits = (detail, shape) =>
  Object.keys(detail).every((key) => shape.some(({ name }) => name === key)) &&
  shape.every(({ name, optional, words }) =>
    name in detail
      ? typeof detail[name] !== 'string' || !words.length || words.includes(detail[name])
      : optional,
  );

test('the public interface', async (t) => {
  const { lines, events } = await gather(web);
  if (process.env.ADD_NAMES) {
    writeFileSync(SNAPSHOT, [...new Set([...listed(), ...lines])].sort().join('\n') + '\n');
  }

  await t.test('has lost no name', () => assert.deepEqual(without(listed(), lines), []));

  await t.test('has no name that the snapshot lacks', () => {
    const added = without(lines, listed());
    assert.ok(added.length === 0, `If these are meant to be public, run ${ADD}\n${added.join('\n')}`);
  });

  await t.test('sends events that fit their types', () => {
    const records = events.filter(({ detail }) => 'tick' in detail);
    assert.ok(records.length > 100);
    const misfits = records.filter(
      ({ type, detail }) => !eventShapes.get(type).some((shape) => fits(detail, shape)),
    );
    assert.deepEqual(misfits.slice(0, 5), []);
  });
});
