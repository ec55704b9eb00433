"""Add unsettled marks and their replies."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    with op.batch_alter_table("attempt", schema=None) as batch_op:
        batch_op.add_column(sa.Column("settles_mark_id", sa.Integer(), nullable=True))

    with op.batch_alter_table("mark", schema=None) as batch_op:
        batch_op.add_column(sa.Column("settled", sa.Boolean(), server_default=sa.true(), nullable=False))
        batch_op.add_column(sa.Column("replies", sa.JSON(none_as_null=True), server_default="[]", nullable=False))
