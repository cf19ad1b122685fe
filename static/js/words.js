// Scripts hold no words of their own. The page's head has them, in its language.

export const words = (name) => document.querySelector(`meta[name="words:${name}"]`).content;
