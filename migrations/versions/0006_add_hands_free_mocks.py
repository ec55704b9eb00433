"""Add hands-free mocks."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    with op.batch_alter_table("mock", schema=None) as batch_op:
        batch_op.add_column(sa.Column("hands_free", sa.Boolean(), server_default=sa.false(), nullable=False))

    with op.batch_alter_table("recording", schema=None) as batch_op:
        batch_op.add_column(sa.Column("in_conversation", sa.Boolean(), server_default=sa.false(), nullable=False))
