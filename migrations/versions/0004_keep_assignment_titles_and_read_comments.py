"""Keep assignment titles and read comments, and dismiss examiners who have left their candidate's groups."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    with op.batch_alter_table("assignment", schema=None) as batch_op:
        batch_op.add_column(sa.Column("titles", sa.JSON(none_as_null=True), server_default="{}", nullable=False))

    with op.batch_alter_table("share", schema=None) as batch_op:
        batch_op.add_column(sa.Column("comments_read_at", sa.DateTime(timezone=True), nullable=True))

    _copy_titles()
    # A mock with no join code was booked through a group.
    op.execute("""
        UPDATE mock SET examiner_id = NULL
        WHERE released_at IS NULL AND join_code IS NULL AND NOT EXISTS (
            SELECT 1 FROM membership AS one JOIN membership AS other ON one.group_id = other.group_id
            WHERE one.user_id = mock.examiner_id AND other.user_id = mock.candidate_id
        )
    """)


def _copy_titles() -> None:
    """Take each title from the first answer since the assignment was set, or else from its deck if that is shared."""
    connection = op.get_bind()
    assignment = sa.table("assignment", sa.column("id"), sa.column("titles", sa.JSON))
    assigned = sa.text("""
        SELECT assignment.id, assignment.questions, stored_deck.content FROM assignment
        LEFT JOIN deck_share ON deck_share.deck_id = assignment.deck AND deck_share.group_id = assignment.group_id
        LEFT JOIN stored_deck ON stored_deck.id = deck_share.deck_id
    """).columns(questions=sa.JSON, content=sa.JSON)
    answered = sa.text("""
        SELECT attempt.question, attempt.title FROM assignment
        JOIN membership ON membership.group_id = assignment.group_id
        JOIN attempt ON attempt.user_id = membership.user_id AND attempt.deck = assignment.deck
        WHERE assignment.id = :id AND attempt.part = 0 AND attempt.finished_at >= assignment.created_at
        ORDER BY attempt.finished_at DESC
    """).columns(title=sa.JSON)
    for id, questions, deck in connection.execute(assigned).all():
        known = {question["id"]: question["title"] for question in (deck["questions"] if deck else [])}
        known |= {row.question: row.title for row in connection.execute(answered, {"id": id})}
        titles = {question: known[question] for question in questions if question in known}
        connection.execute(assignment.update().where(assignment.c.id == id).values(titles=titles))
