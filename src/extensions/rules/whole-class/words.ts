// The Spanish is model-written.

import type { QuizExtension } from '../../../games/quiz/extending/extension.js';
import type { QuizAttempt } from '../../../games/quiz/index.js';
import type { Reader, WholeClassData, WholeClassTypes } from './types.js';

type Words = QuizExtension<WholeClassTypes>['words'] & {};

const nameOf = (id: string, { members }: Reader['view']) =>
  members?.find(({ member }) => member === id)?.name ?? id;

const listed = (counts: NonNullable<WholeClassData['counts']>) =>
  counts.map(({ option, count }) => `${option} (${count})`);

export const english: Words = {
  events: {
    memberAdded: ({ name, player }, t) => `${name} joins ${t.name(player)}.`,
    memberRemoved: ({ name, player }, t) => `${name} leaves ${t.name(player)}.`,
    memberRenamed: ({ name, from }) => `${from} is now called ${name}.`,
    memberMoved: ({ name, player }, t) => `${name} changes to ${t.name(player)}.`,
    memberAnswered: ({ member }, t) => `${nameOf(member, t.view)} has answered.`,
    questionClosed: ({ answerCount }, t) =>
      `The question closes with ${t.count(answerCount, { one: 'answer', other: 'answers' })}.`,
    countsShown: ({ counts }, t) => `The class chose ${t.list(listed(counts))}.`,
  },
  moves: {
    addMember: ({ name }) => `Add ${name}`,
    removeMember: ({ member }, t) => `Remove ${nameOf(member, t.view)}`,
    renameMember: ({ member, name }, t) => `Rename ${nameOf(member, t.view)} to ${name}`,
    moveMember: ({ member, target }, t) => `Move ${nameOf(member, t.view)} to ${t.name(target)}`,
    closeQuestion: 'Close the question',
    showCounts: 'Show how many chose each option',
  },
  phases: { answer: ({ question }: QuizAttempt) => `The class must answer: ${question.prompt}` },
  errors: {
    'unknown-member': 'That pupil is not in the class.',
    'member-exists': 'A pupil with that id is in the class already.',
    'unknown-team': 'The game has no such team.',
    'class-full': 'The class is full.',
    'already-answered': 'You have answered this question already.',
    'other-teams-try': 'Only the team that has the extra try answers again.',
    'not-answered': 'That pupil has not answered this question.',
    'nothing-to-count': 'Counts can be shown once, after a question with options is marked.',
  },
};

export const spanish: Words = {
  events: {
    memberAdded: ({ name, player }, t) => `${name} se une a ${t.name(player)}.`,
    memberRemoved: ({ name, player }, t) => `${name} deja ${t.name(player)}.`,
    memberRenamed: ({ name, from }) => `${from} ahora se llama ${name}.`,
    memberMoved: ({ name, player }, t) => `${name} se cambia a ${t.name(player)}.`,
    memberAnswered: ({ member }, t) => `${nameOf(member, t.view)} ha respondido.`,
    questionClosed: ({ answerCount }, t) =>
      `La pregunta se cierra con ${t.count(answerCount, { one: 'respuesta', other: 'respuestas' })}.`,
    countsShown: ({ counts }, t) => `La clase ha elegido ${t.list(listed(counts))}.`,
  },
  moves: {
    addMember: ({ name }) => `Añadir a ${name}`,
    removeMember: ({ member }, t) => `Quitar a ${nameOf(member, t.view)}`,
    renameMember: ({ member, name }, t) =>
      `Cambiar el nombre de ${nameOf(member, t.view)} a ${name}`,
    moveMember: ({ member, target }, t) => `Pasar a ${nameOf(member, t.view)} a ${t.name(target)}`,
    closeQuestion: 'Cerrar la pregunta',
    showCounts: 'Mostrar cuántos han elegido cada opción',
  },
  phases: { answer: ({ question }: QuizAttempt) => `La clase debe responder: ${question.prompt}` },
  errors: {
    'unknown-member': 'Esa persona no está en la clase.',
    'member-exists': 'Ya hay alguien en la clase con ese identificador.',
    'unknown-team': 'Ese equipo no existe en la partida.',
    'class-full': 'La clase está llena.',
    'already-answered': 'Ya has respondido a esta pregunta.',
    'other-teams-try': 'Solo vuelve a responder el equipo que tiene el intento extra.',
    'not-answered': 'Esa persona no ha respondido a esta pregunta.',
    'nothing-to-count': 'El recuento se muestra una vez, tras corregir una pregunta con opciones.',
  },
};
