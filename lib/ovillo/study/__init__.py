"""Questions, quizzes, the mock exam, review and the progress of one learner."""
