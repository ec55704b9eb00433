"""Keep late text and drafts of verdicts."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    with op.batch_alter_table("attempt", schema=None) as batch_op:
        batch_op.add_column(sa.Column("late_texts", sa.JSON(none_as_null=True), server_default="[]", nullable=False))

    with op.batch_alter_table("mark", schema=None) as batch_op:
        batch_op.add_column(sa.Column("withdrawn", sa.Boolean(), server_default=sa.false(), nullable=False))

    with op.batch_alter_table("mock_note", schema=None) as batch_op:
        batch_op.add_column(sa.Column("comment", sa.String(), server_default="", nullable=False))
        batch_op.add_column(sa.Column("overruled", sa.JSON(none_as_null=True), server_default="{}", nullable=False))
