/** One grade of a {@link GradeScale}. */
export interface GradeBand {
  /** Its name, such as `A-`. */
  readonly grade: string;
  /** The lowest score that earns it. */
  readonly from: number;
  /** Whether a score must be above `from`, and not just reach it. */
  readonly exclusive?: boolean;
}

/** Turns scores into grades. */
export interface GradeScale {
  /** From the best grade down. */
  readonly bands: readonly GradeBand[];
  /** The grade of a score below every band. */
  readonly otherwise: string;
}

export const STANDARD_SCALE: GradeScale = {
  bands: [
    { grade: 'A', from: 180 },
    { grade: 'A-', from: 160 },
    { grade: 'B', from: 140 },
    { grade: 'B-', from: 120 },
    { grade: 'C', from: 100 },
    { grade: 'C-', from: 80 },
    { grade: 'D', from: 60, exclusive: true },
  ],
  otherwise: 'F',
};
