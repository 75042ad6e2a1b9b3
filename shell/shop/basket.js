// The shop's own basket. It knows nothing of the mascot, which counts the same clicks by itself.
const KEY = 'kettle-and-leaf';
let tins = [];

function show() {
  const lines = [...new Set(tins)].map((tea) => `${tins.filter((tin) => tin === tea).length} × ${tea}`);
  const item = (textContent) => Object.assign(document.createElement('li'), { textContent });
  document.querySelector('#basket span').textContent = tins.length;
  document.querySelector('#tins').replaceChildren(...lines.map(item));
  document.querySelector('#empty').disabled = tins.length === 0;
}

function load() {
  try {
    tins = localStorage.getItem(KEY)?.split('\n').filter(Boolean) ?? [];
  } catch {
    // With storage forbidden, the basket lasts as long as the page.
  }
  show();
}

function keep(next) {
  tins = next;
  show();
  try {
    localStorage.setItem(KEY, tins.join('\n'));
  } catch {
    // As above.
  }
}

for (const button of document.querySelectorAll('.add'))
  button.onclick = () => keep([...tins, button.closest('li').querySelector('h3').textContent]);
document.querySelector('#empty').onclick = () => keep([]);
addEventListener('storage', load);
load();
