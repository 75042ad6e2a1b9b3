// VitePress with its default theme, and the bare tag.
export default {
  title: 'Seed Library',
  base: '/vitepress/',
  head: [['script', { src: '/gardenling.js', defer: '' }]],
  themeConfig: {
    search: { provider: 'local' },
    nav: [{ text: 'Guide', link: '/' }],
    sidebar: [
      { text: 'Borrowing seeds', link: '/' },
      { text: 'Bringing them back', link: '/returns' },
    ],
  },
};
