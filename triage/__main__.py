from triage.cli import start

start()
