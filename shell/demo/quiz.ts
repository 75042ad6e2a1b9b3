// A quiz, with the magpie as its audience.
import { make } from '../../web/internal/base/dom';
import { type Pet, find } from './page';

const QUESTIONS = [
  { text: 'Which part of a carrot do you eat?', answers: ['The stem', 'The root', 'The fruit'], right: 1 },
  { text: 'What does a tadpole grow into?', answers: ['A frog', 'A trout', 'A dragonfly'], right: 0 },
  { text: 'How many legs has a beetle?', answers: ['Four', 'Eight', 'Six'], right: 2 },
];
const PASS_MARK = 2;

export function setUpQuiz(pet: Pet): void {
  const question = find('#question');
  const verdict = find('#verdict');
  let score = 0;

  function offer(choices: string[], choose: (index: number) => void): void {
    const buttons = choices.map((choice, index) => {
      const button = make(
        'button',
        { type: 'button', class: choices.length > 1 ? 'button' : 'button primary' },
        choice,
      );
      // The second half of a double click lands on the next question's button.
      button.onclick = ({ detail: clicks }) => clicks > 1 || choose(index);
      return button;
    });
    find('#answers').replaceChildren(...buttons);
  }

  function head(progress: string, text: string): void {
    find('#progress').textContent = progress;
    question.textContent = text;
    question.focus({ preventScroll: true });
  }

  function finish(): void {
    const hasPassed = score >= PASS_MARK;
    pet.fair.end(hasPassed);
    head(
      `${score} of ${QUESTIONS.length} right`,
      hasPassed ? 'The magpie is thrilled!' : 'The magpie has seen better.',
    );
    offer(['Play again'], start);
  }

  function ask(index: number): void {
    const current = QUESTIONS[index];
    if (!current) return finish();
    const { text, answers, right } = current;
    head(`Question ${index + 1} of ${QUESTIONS.length}`, text);
    offer(answers, (chosen) => {
      if (chosen === right) {
        score++;
        pet.fair.excite();
      }
      verdict.textContent = chosen === right ? 'Right!' : `Not quite: ${answers[right]?.toLowerCase()}.`;
      ask(index + 1);
    });
  }

  function start(): void {
    score = 0;
    verdict.textContent = '';
    find('.mascot').hidden = true;
    // The magpie stands on the bottom of the viewport, so bring that to the turf under the questions.
    scrollBy(0, find('#quiz').getBoundingClientRect().bottom - innerHeight);
    pet.fair.begin();
    ask(0);
  }

  offer(['Start the quiz'], start);
}
