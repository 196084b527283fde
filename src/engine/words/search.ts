/** Letter case, accents and the kind of apostrophe don't count. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'");
}

/** A test for text that holds every word of the query. The text is asked for only if there are words to find. */
export function searchFor(query: string): (text: () => string) => boolean {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (text) => {
    const searched = words.length > 0 ? plain(text()) : "";
    return words.every((word) => searched.includes(word));
  };
}
