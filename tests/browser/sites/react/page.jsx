// A blog whose whole document belongs to React, as it does under Remix.
import { useState } from 'react';

export function Page() {
  const [likes, setLikes] = useState(0);
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Notes from the allotment</title>
        <script src="/gardenling.js" defer />
        <script src="/react/client.js" defer />
      </head>
      <body style={{ maxWidth: 680, margin: '0 auto', padding: 24, font: '18px/1.6 Georgia, serif' }}>
        <h1 style={{ marginTop: 160 }}>Notes from the allotment</h1>
        {['March', 'April', 'May', 'June', 'July'].map((month) => (
          <section key={month}>
            <h2>{month}</h2>
            <p>It rained for most of {month}, and the slugs had what the pigeons left. We sowed again.</p>
          </section>
        ))}
        <button onClick={() => setLikes(likes + 1)}>Likes: {likes}</button>
      </body>
    </html>
  );
}
