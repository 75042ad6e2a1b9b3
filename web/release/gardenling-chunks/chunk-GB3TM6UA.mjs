var r=/^\W*(error\W*)?(4[012]\d|50[0-4])\b|\([45]\d\d\)|^error\W*$|server error|not found|went wrong/im,n=()=>performance.getEntriesByType("navigation")[0],o=()=>r.test(`${document.title}
${document.querySelector("h1")?.textContent}`);function s(){let{name:t,responseStatus:e}=n()??{};return t?.split("#")[0]===location.href.split("#")[0]&&e?e>=400:o()}export{n as a,o as b,s as c};
