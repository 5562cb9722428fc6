import { INK } from '../../format'
import type { Book, Topic } from '../book'
import type { Content, Flow } from '../layout/content'
import { ornament } from '../ornaments'

export interface Chapter {
  title: string
  /** What the contents list under it. */
  topics?: Topic[]
  content: (Content | Flow)[]
}

export const anchorOfChapter = ({ title }: Chapter): string => `chapter/${title}`

/** A chapter starts where the last one ends, so that a short one leaves no page empty. */
export const chapterContent = ({ page }: Book, chapter: Chapter): (Content | Flow)[] => [
  {
    stack: [
      {
        text: chapter.title,
        fontSize: 24,
        lineHeight: 1.1,
        bold: true,
        smallCapitals: true,
        marginBottom: 3,
      },
      ornament(page.width),
    ],
    id: anchorOfChapter(chapter),
    bookmark: { title: chapter.title, isChapter: true },
    color: INK.rubric,
    alignment: 'center',
    margin: [0, 24, 0, 10],
    unbreakable: true,
    keepWithNext: true,
  },
  ...chapter.content,
]
