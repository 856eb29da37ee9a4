/**
 * A table for teachers to fill in, as CSV text, with an example of each kind of question. The
 * package also holds it as `templates/questions.csv`.
 *
 * @example
 * ```ts
 * import { QUESTION_TEMPLATE } from 'board-rules/questions';
 *
 * const download = new Blob([QUESTION_TEMPLATE], { type: 'text/csv' });
 * ```
 */
export const QUESTION_TEMPLATE: string = `question,answer,option 1,option 2,option 3,option 4,topic,level,explanation,tolerance,type
Which structure gives back its newest item first?,Stack,Queue,Stack,Heap,Set,Data structures,easy,A stack is last in and first out.,,
Which of these sorts are stable?,"A, C",Merge sort,Heapsort,Insertion sort,Selection sort,Sorting,hard,A stable sort keeps equal items in their order.,,
Binary search needs sorted input.,True,,,,,Searching,easy,,,true/false
Which structure does breadth-first search keep its frontier in?,queue,FIFO queue,,,,Graphs,medium,,,text
"What is the base-2 logarithm of 1000, roughly?",9.97,,,,,Complexity,medium,,0.05,
Match each search with its structure.,,Breadth-first -> queue,Depth-first -> stack,Dijkstra -> heap,,Graphs,medium,,,match
Why can quicksort be slow?,A poor pivot splits off only one item at each step.,,,,,Sorting,medium,,,essay
`;
