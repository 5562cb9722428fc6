export const isMarkdown = ({ name }: { name: string }): boolean => /\.(?:md|markdown)$/i.test(name)

/** Tools keep their settings and deleted files in folders such as `.obsidian`, below the one that was chosen. */
export const isHidden = ({ name }: { name: string }): boolean => /\/\.|(?:^|\/)__MACOSX\//.test(name)
