"""Add calls asked during a build."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    with op.batch_alter_table("mock_item", schema=None) as batch_op:
        batch_op.add_column(sa.Column("asked_calls", sa.JSON(none_as_null=True), server_default="[]", nullable=False))
