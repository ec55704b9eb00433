"""Add builds in the user's own terminal."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "shell_seat",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("project_id", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("code", sa.String(), nullable=True),
        sa.Column("digest", sa.String(), nullable=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("is_local", sa.Boolean(), nullable=False),
        sa.Column("tab", sa.Integer(), nullable=False),
        sa.Column("received", sa.Integer(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("request_id", sa.String(), nullable=True),
        sa.Column("result_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["project_id"], ["project.id"], name=op.f("fk_shell_seat_project_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_shell_seat")),
        sa.UniqueConstraint("code", name=op.f("uq_shell_seat_code")),
        sa.UniqueConstraint("digest", name=op.f("uq_shell_seat_digest")),
    )
    with op.batch_alter_table("shell_seat", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_shell_seat_project_id"), ["project_id"], unique=False)

    with op.batch_alter_table("live_check", schema=None) as batch_op:
        batch_op.add_column(sa.Column("reported_verdict", sa.String(), nullable=True))

    with op.batch_alter_table("project", schema=None) as batch_op:
        batch_op.add_column(sa.Column("own_terminal", sa.Boolean(), server_default=sa.false(), nullable=False))
