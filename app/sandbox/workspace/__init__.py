"""The workbench's long-lived sandbox: terminals, saved files and offline installs."""
