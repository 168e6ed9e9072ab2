"""What each learner has done, kept in SQLite. Start from `tutor.progress.store.Store`."""
